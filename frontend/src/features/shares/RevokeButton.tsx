import { useState } from 'react';
import type { Share } from '../../api/types';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { InlineError } from '../../ui/InlineError';
import { useRevokeShare } from './shareApi';
import { titleOf } from './words';

export function RevokeButton({ share }: { share: Share }) {
  const [asking, setAsking] = useState(false);
  const revoke = useRevokeShare(share.code);
  return (
    <>
      <Button
        size="small"
        onClick={() => {
          revoke.reset();
          setAsking(true);
        }}
      >
        Revoke…
      </Button>
      {asking && (
        <ConfirmDialog
          title="Revoke this link?"
          confirmLabel="Revoke"
          danger
          onConfirm={() => {
            if (!revoke.isPending) revoke.mutate();
          }}
          onCancel={() => setAsking(false)}
        >
          <p>
            “<bdi>{titleOf(share)}</bdi>” will stop opening for everyone, and its notes will be
            lost. The game itself stays.
          </p>
          <InlineError error={revoke.error} />
        </ConfirmDialog>
      )}
    </>
  );
}
