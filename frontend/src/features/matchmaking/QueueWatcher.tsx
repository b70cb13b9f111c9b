import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { serverNow } from '../../api/serverClock';
import { useMyActivity } from '../../api/session';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Pulse } from '../../ui/Loading';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useGoToGame } from '../../ui/useGoToGame';
import { QUEUE_PATH, useLeaveQueue } from './queueActions';
import styles from './QueueWatcher.module.css';
import { Wait } from './Wait';

// Our reading of the server's clock can be a little behind the moment at which it expired an entry.
const CLOCK_SLACK_MS = 2000;

function SearchBar({ since }: { since: string }) {
  const leave = useLeaveQueue();
  return (
    <div className={styles.bar}>
      <Pulse />
      <Link to={QUEUE_PATH}>Finding an opponent</Link>
      <Wait className={styles.wait} since={since} />
      <Button variant="quiet" size="small" busy={leave.isPending} onClick={() => leave.mutate()}>
        Cancel
      </Button>
      <InlineError error={leave.error} />
    </div>
  );
}

/** Keeps a search in sight on every screen, and takes this tab to the game that it finds. */
export function QueueWatcher() {
  const entry = useMyActivity()?.queue;
  const { pathname } = useLocation();
  const goToGame = useGoToGame();
  const [expired, setExpired] = useState(false);

  // A matched entry lasts as long as its game, so only the change to one moves the tab.
  useChange(entry, (now, before) => {
    if (now?.gameId && now.gameId !== before?.gameId) {
      playSound('start');
      goToGame(now.gameId);
    }
    const wasDue =
      before?.status === 'waiting' && Date.parse(before.expiresAt) < serverNow() + CLOCK_SLACK_MS;
    setExpired(now === null && wasDue);
  });

  if (expired) {
    return (
      <Toast
        onDismiss={() => setExpired(false)}
        actions={
          <>
            <ButtonLink size="small" to="/new?opponent=computer" onClick={() => setExpired(false)}>
              Play the computer
            </ButtonLink>
            <ButtonLink size="small" to="/new" onClick={() => setExpired(false)}>
              Invite a friend
            </ButtonLink>
          </>
        }
      >
        Nobody else came to play, so the search has stopped.
      </Toast>
    );
  }
  return (
    entry?.status === 'waiting' && pathname !== QUEUE_PATH && <SearchBar since={entry.joinedAt} />
  );
}
