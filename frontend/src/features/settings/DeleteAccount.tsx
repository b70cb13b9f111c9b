import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { PasswordField } from '../accounts/PasswordField';
import styles from './AccountPage.module.css';

interface Props {
  guest: boolean;
  /** Held by the page, which outlasts the account. */
  remove: UseMutationResult<void, Error, { password?: string }>;
}

function DeleteDialog({ guest, remove, onClose }: Props & { onClose: () => void }) {
  const errors = placeError(remove.error, ['password']);
  return (
    <Dialog
      title="Delete your account?"
      description="Games under way are resigned. Your opponents keep their replays, without your name. This cannot be undone."
      onClose={onClose}
    >
      <Form onSubmit={(valueOf) => remove.mutate(guest ? {} : { password: valueOf('password') })}>
        {!guest && <PasswordField autoComplete="current-password" error={errors.at.password} />}
        <InlineError error={errors.elsewhere} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" busy={remove.isPending}>
            Delete
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function DeleteAccount({ guest, remove }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        className={styles.delete}
        onClick={() => {
          remove.reset();
          setAsking(true);
        }}
      >
        Delete my account…
      </Button>
      {asking && <DeleteDialog guest={guest} remove={remove} onClose={() => setAsking(false)} />}
    </>
  );
}
