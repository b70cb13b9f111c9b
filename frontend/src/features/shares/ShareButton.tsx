import { useState } from 'react';
import type { Round } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { sharePath, useCreateShare, type ShareDetails } from './shareApi';
import { ShareForm } from './ShareForm';
import { ShareLink } from './ShareLink';

const BLANK: ShareDetails = {
  title: null,
  description: null,
  turnNumber: null,
  visibility: 'private',
};

interface Props {
  gameId: string;
  round: Round;
  turn: number;
}

function NewShareDialog({ gameId, round, turn, onClose }: Props & { onClose: () => void }) {
  const create = useCreateShare(gameId, round.roundNumber);
  if (create.data) {
    // Keyed as a dialog of its own, so that the focus moves to the link and the news is read out.
    return (
      <Dialog
        key="made"
        title="Your link is ready"
        description="Open it to write notes on its turns, or to revoke it. Your profile keeps it for you."
        onClose={onClose}
      >
        <ShareLink code={create.data.code} />
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
          <ButtonLink to={`${sharePath(create.data.code)}?turn=${turn}`}>Add notes</ButtonLink>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={`Share round ${round.roundNumber}`}
      description={
        round.status === 'completed'
          ? 'The link shows this round only, and you can revoke it.'
          : 'The link shows no hidden tile until the round is over.'
      }
      onClose={onClose}
    >
      <ShareForm
        details={BLANK}
        turn={turn}
        submitLabel="Create link"
        saving={create}
        onSubmit={create.mutate}
        onCancel={onClose}
      />
    </Dialog>
  );
}

/** Makes a link to a round of one's own game, or to the turn on the board. */
export function ShareButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Icon name="share" />
        Share…
      </Button>
      {open && <NewShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
