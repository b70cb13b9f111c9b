import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { serverNow } from '../../api/serverClock';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Pulse } from '../../ui/Loading';
import { StatusBar, Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useCallToBoard } from '../clocks/useCallToBoard';
import { useTimedGames } from '../clocks/useTimedGames';
import { QUEUE_PATH, takeLeftOnPurpose, useLeaveQueue } from './queueActions';
import styles from './QueueWatcher.module.css';
import { Wait } from './Wait';

// Our reading of the server's clock can be a little behind the moment at which it expired an entry.
const CLOCK_SLACK_MS = 2000;

function SearchBar({ since }: { since: string }) {
  const leave = useLeaveQueue();
  return (
    <StatusBar>
      <Pulse />
      <Link className={styles.link} to={QUEUE_PATH}>
        <Trans>Finding an opponent</Trans>
      </Link>
      <Wait className={styles.wait} since={since} />
      <Button variant="quiet" size="small" busy={leave.isPending} onClick={() => leave.mutate()}>
        <Trans>Cancel</Trans>
      </Button>
      <InlineError error={leave.error} />
    </StatusBar>
  );
}

type Ending = 'expired' | 'stopped' | 'timedGame';

function EndOfSearch({ ending, onDismiss }: { ending: Ending; onDismiss: () => void }) {
  if (ending === 'timedGame') {
    return (
      <Toast onDismiss={onDismiss}>
        <Trans>Your search has stopped, because a timed game has begun.</Trans>
      </Toast>
    );
  }
  return (
    <Toast
      onDismiss={onDismiss}
      actions={
        <>
          <ButtonLink size="small" to={QUEUE_PATH} onClick={onDismiss}>
            <Trans>Search again</Trans>
          </ButtonLink>
          <ButtonLink size="small" to="/new?opponent=open" onClick={onDismiss}>
            <Trans>Leave a challenge</Trans>
          </ButtonLink>
        </>
      }
    >
      {ending === 'expired' ? (
        <Trans>Nobody else came to play, so the search has stopped.</Trans>
      ) : (
        <Trans>Your search for an opponent has stopped.</Trans>
      )}
    </Toast>
  );
}

/** Keeps a search in sight on every screen, and calls this tab to the game that it finds. */
export function QueueWatcher() {
  const entry = useMyActivity()?.queue;
  const onTheClock = useTimedGames().length > 0;
  const { pathname } = useLocation();
  const { call, notice } = useCallToBoard();
  const [ending, setEnding] = useState<Ending | null>(null);
  const dismiss = () => setEnding(null);

  // An entry stays matched for its whole game, so call only at the moment of the match.
  useChange(entry, (now, before) => {
    if (now?.gameId && now.gameId !== before?.gameId) call(now.gameId, t`You have an opponent.`);
    if (now?.status === before?.status) return;
    const ownDoing = takeLeftOnPurpose();
    if (now || before?.status !== 'waiting' || ownDoing) dismiss();
    else if (Date.parse(before.expiresAt) < serverNow() + CLOCK_SLACK_MS) setEnding('expired');
    else setEnding(onTheClock ? 'timedGame' : 'stopped');
  });

  return (
    <>
      {notice}
      {ending && <EndOfSearch ending={ending} onDismiss={dismiss} />}
      {entry?.status === 'waiting' && pathname !== QUEUE_PATH && (
        <SearchBar since={entry.joinedAt} />
      )}
    </>
  );
}
