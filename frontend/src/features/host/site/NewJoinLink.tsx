import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { Card } from '../../../ui/Card';
import { Field } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { placeError } from '../../../ui/formErrors';
import { InlineError } from '../../../ui/InlineError';
import { SubmitRow } from '../../../ui/SubmitRow';
import { useDraft } from '../../../ui/useDraft';
import { wholeNumber } from '../../invites/readTerms';
import styles from '../Host.module.css';
import { readListsAgain } from '../hostApi';

const MOST = { maxUses: 10_000, days: 365 };
const USUAL_DAYS = 7;

type Limit = keyof typeof MOST;

export function NewJoinLink() {
  const label = useDraft(['join-link']);
  const [faults, setFaults] = useState<Partial<Record<Limit, string>>>({});
  const create = useMutation({
    mutationFn: (body: Record<Limit, number | null> & { label: string }) =>
      unwrap(api.POST('/host/join-links', { body })),
    onSuccess: () => {
      label.discard();
      return readListsAgain();
    },
  });
  const errors = placeError(create.error, ['label']);

  function submit(valueOf: (field: string) => string) {
    const found: typeof faults = {};
    function limit(field: Limit) {
      const [text, max] = [valueOf(field).trim(), MOST[field]];
      if (text === '') return null;
      const value = wholeNumber(text);
      if (!(value >= 1 && value <= max))
        found[field] = t`A whole number from 1 to ${max}, or nothing.`;
      return value;
    }
    const body = { label: label.field.value, maxUses: limit('maxUses'), days: limit('days') };
    setFaults(found);
    if (Object.keys(found).length === 0) create.mutate(body);
  }

  const number = {
    inputMode: 'numeric',
    autoComplete: 'off',
    hint: t`Empty for no limit.`,
  } as const;
  return (
    <Card>
      <Form
        onSubmit={submit}
        onChange={() => {
          setFaults({});
          if (!create.isPending) create.reset();
        }}
      >
        <Field
          label={t`Label (optional)`}
          dir="auto"
          autoComplete="off"
          autoCapitalize="sentences"
          hint={t`Whom it is for. Only hosts see it.`}
          error={errors.at.label}
          {...label.field}
        />
        <div className={styles.pair}>
          <Field {...number} label={t`Uses`} name="maxUses" error={faults.maxUses} />
          <Field
            {...number}
            label={t`Days`}
            name="days"
            defaultValue={USUAL_DAYS}
            error={faults.days}
          />
        </div>
        <InlineError error={errors.elsewhere} />
        <SubmitRow label={t`Make a join link`} saving={create} done={t`It is ready below.`} />
      </Form>
    </Card>
  );
}
