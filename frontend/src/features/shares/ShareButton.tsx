import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { Round } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { joinSentences } from '../../ui/words';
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
  unlisted: boolean;
  round: Round;
  turn: number;
}

function whatItShows(round: Round, unlisted: boolean): string {
  return joinSentences([
    t`The link shows this round and names both players.`,
    round.status === 'active' && t`It shows no hidden tile until the round is over.`,
    unlisted
      ? t`You can revoke it, but the game stays open to anyone who has its own address.`
      : t`You can revoke it, but the whole game stays open to anyone, from either profile.`,
  ]);
}

function NewShareDialog(props: Props & { onClose: () => void }) {
  const { gameId, unlisted, round, turn, onClose } = props;
  const { roundNumber } = round;
  const create = useCreateShare(gameId, roundNumber);
  if (create.data) {
    // The key remounts the dialog, so that the focus moves and screen readers announce it.
    return (
      <Dialog
        key="made"
        title={t`Your link is ready`}
        description={t`Open it to write notes on its turns, or to revoke it. Your profile keeps it for you.`}
        onClose={onClose}
      >
        <ShareLink code={create.data.code} />
        <DialogActions>
          <Button onClick={onClose}>
            <Trans>Done</Trans>
          </Button>
          <ButtonLink to={`${sharePath(create.data.code)}?turn=${turn}`}>
            <Trans>Add notes</Trans>
          </ButtonLink>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t`Share round ${roundNumber}`}
      description={whatItShows(round, unlisted)}
      onClose={onClose}
    >
      <ShareForm
        subject={[gameId, roundNumber]}
        details={BLANK}
        turn={turn}
        submitLabel={t`Create link`}
        saving={create}
        onSubmit={create.mutateAsync}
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
        <Trans>Share…</Trans>
      </Button>
      {open && <NewShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
