import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { signOut, useSession } from '../../api/session';
import { Button, ButtonLink } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { InlineError } from '../../ui/InlineError';
import { PlayerName } from '../../ui/PlayerName';
import styles from './AccountActions.module.css';
import { useReturnPath } from './returnPath';

export function AccountButtons() {
  const returnPath = useReturnPath();
  return (
    <>
      <ButtonLink variant="quiet" size="small" to="/login" state={returnPath}>
        Sign in
      </ButtonLink>
      <ButtonLink size="small" to="/register" state={returnPath}>
        Register
      </ButtonLink>
    </>
  );
}

/** Who the user is, and the ways to change that. */
export function AccountActions({ onSignedOut }: { onSignedOut: () => void }) {
  const { user } = useSession();
  const navigate = useNavigate();
  const returnPath = useReturnPath();
  const [confirming, setConfirming] = useState(false);
  const leave = useMutation({
    mutationFn: signOut,
    onSuccess: () => {
      onSignedOut();
      void navigate('/');
    },
  });

  return (
    <div className={styles.account}>
      {user && (
        <p>
          <PlayerName user={user} />
          <small>
            {user.guest
              ? 'You are a guest. Register to pick a name and keep your games.'
              : user.email}
          </small>
        </p>
      )}
      {(!user || user.guest) && (
        <>
          <ButtonLink variant="primary" to="/register" state={returnPath}>
            Register
          </ButtonLink>
          <ButtonLink to="/login" state={returnPath}>
            Sign in
          </ButtonLink>
        </>
      )}
      {user && (
        <Button
          variant={user.guest ? 'quiet' : 'secondary'}
          busy={leave.isPending}
          onClick={() => (user.guest ? setConfirming(true) : leave.mutate())}
        >
          Sign out
        </Button>
      )}
      <InlineError error={leave.error} />
      {confirming && (
        <ConfirmDialog
          title="Give up this guest?"
          confirmLabel="Sign out"
          danger
          onCancel={() => setConfirming(false)}
          onConfirm={() => {
            setConfirming(false);
            leave.mutate();
          }}
        >
          A guest has no password, so you could not get back to your games. Register first to keep
          them.
        </ConfirmDialog>
      )}
    </div>
  );
}
