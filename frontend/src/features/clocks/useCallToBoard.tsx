import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { currentPath } from '../../api/basePath';
import { gamePath } from '../../api/games';
import { ButtonLink } from '../../ui/Button';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useGoToGame } from '../../ui/useGoToGame';
import { useTimedGames } from './useTimedGames';

/** About as long as it takes to see that the screen has changed. */
const REACTION_MS = 800;

/** A tap that was aimed at the old board must not cast a stone on the new one. */
function ignoreTapsOnTheirWay() {
  const { style } = document.body;
  style.pointerEvents = 'none';
  setTimeout(() => style.removeProperty('pointer-events'), REACTION_MS);
}

interface Call {
  gameId: string;
  news: string;
  /** False if the tab stayed where it was. */
  taken: boolean;
}

/**
 * `call` takes this tab to a game that someone else has just started, with a sound. While another
 * clock runs, it only offers the way. `notice` belongs among the toasts.
 */
export function useCallToBoard() {
  const { pathname } = useLocation();
  const games = useMyActivity()?.games ?? [];
  const timedGames = useTimedGames();
  const goToGame = useGoToGame();
  const [last, setLast] = useState<Call | null>(null);
  const dismiss = () => setLast(null);

  useChange(pathname, (now) => {
    if (last && last.taken !== (now === gamePath(last.gameId))) dismiss();
  });

  function call(gameId: string, news: string) {
    playSound('start');
    const here = currentPath();
    if (here === gamePath(gameId)) return;
    if (timedGames.some(({ id }) => id !== gameId)) {
      setLast({ gameId, news, taken: false });
      return;
    }
    if (games.some(({ id, status }) => gamePath(id) === here && status !== 'pending')) {
      ignoreTapsOnTheirWay();
      setLast({ gameId, news, taken: true });
    }
    goToGame(gameId);
  }

  const notice = last && (
    <Toast
      onDismiss={dismiss}
      actions={
        !last.taken && (
          <ButtonLink variant="primary" size="small" to={gamePath(last.gameId)}>
            <Trans>Go to the game</Trans>
          </ButtonLink>
        )
      }
    >
      {last.news}{' '}
      {last.taken && (
        <small>
          <Trans>The game that you were playing is kept in My games.</Trans>
        </small>
      )}
    </Toast>
  );
  return { call, notice };
}
