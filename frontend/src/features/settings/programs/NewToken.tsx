import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TokenScope } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Choice } from '../../../ui/Choice';
import { CopyLink } from '../../../ui/CopyLink';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { Field } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { placeError } from '../../../ui/formErrors';
import { InlineError } from '../../../ui/InlineError';
import { useDraft } from '../../../ui/useDraft';
import styles from '../AccountPage.module.css';
import { useCreateToken } from './tokenApi';

function TokenDialog({ onClose }: { onClose: () => void }) {
  const name = useDraft(['token']);
  const [scope, setScope] = useState<TokenScope>('read');
  const create = useCreateToken();
  const errors = placeError(create.error, ['name']);

  if (create.data) {
    return (
      <Dialog
        key="made"
        shownOnce
        title={t`Copy your token now`}
        description={t`It is not shown again. Keep it as secret as a password.`}
        onClose={onClose}
      >
        <CopyLink label={t`Token`} url={create.data.token} />
        <DialogActions>
          <Button onClick={onClose}>{t`Done`}</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Make a token`} onClose={onClose}>
      <Form
        onSubmit={() =>
          create.mutate({ name: name.field.value, scope }, { onSuccess: name.discard })
        }
      >
        <Field
          label={t`Name`}
          required
          dir="auto"
          autoComplete="off"
          hint={t`To tell you which program has it.`}
          error={errors.at.name}
          {...name.field}
        />
        <Choice
          legend={t`What it may do`}
          value={scope}
          onChange={setScope}
          hint={
            scope === 'play'
              ? t`It can also start games and tournaments, play and chat as you.`
              : t`It sees what you can see, your own tiles too.`
          }
          options={[
            { value: 'read', label: t`Read only` },
            { value: 'play', label: t`Read and play` },
          ]}
        />
        <InlineError error={errors.elsewhere} />
        <DialogActions>
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <Button type="submit" variant="primary" busy={create.isPending}>{t`Make it`}</Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function NewToken() {
  const [open, setOpen] = useState(false);
  return (
    <Card className={styles.linked}>
      <p>{t`A token lets a program use this site as you. It lasts until you revoke it, and a new password ends them all.`}</p>
      <Button onClick={() => setOpen(true)}>{t`Make a token…`}</Button>
      {open && <TokenDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}
