import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { updateAccount, type AccountChange } from '../../api/account';
import { Card } from '../../ui/Card';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { Section } from '../../ui/Page';
import { SubmitRow } from '../../ui/SubmitRow';
import styles from './AccountPage.module.css';

type FieldName = Exclude<keyof AccountChange, 'invitesFrom'>;

interface Props {
  title: string;
  fields: readonly FieldName[];
  submitLabel: string;
  done: string;
  /** Shown over the form. */
  notice?: ReactNode;
  children: (errors: Partial<Record<FieldName, string>>) => ReactNode;
}

/** One part of the account, saved on its own. */
export function ChangeForm({ title, fields, submitLabel, done, notice, children }: Props) {
  const save = useMutation({ mutationFn: updateAccount });
  const errors = placeError(save.error, fields);

  function submit(valueOf: (field: string) => string, form: HTMLFormElement) {
    const change: AccountChange = {};
    for (const field of fields) if (form.elements.namedItem(field)) change[field] = valueOf(field);
    if (change.displayName?.trim() === '') change.displayName = null;
    save.mutate(change, {
      onSuccess: () => {
        for (const secret of form.querySelectorAll<HTMLInputElement>('[autocomplete$=password]'))
          secret.value = '';
      },
    });
  }

  return (
    <Section title={title}>
      {notice}
      <Card>
        <Form
          onSubmit={submit}
          onChange={() => {
            if (save.isSuccess) save.reset();
          }}
        >
          <div className={styles.fields}>{children(errors.at)}</div>
          <InlineError error={errors.elsewhere} />
          <SubmitRow label={submitLabel} saving={save} done={done} />
        </Form>
      </Card>
    </Section>
  );
}
