import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { api, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import { useGoToGame } from '../../ui/useGoToGame';

export const QUEUE_PATH = '/queue';

/** The server's fixed settings for games between strangers, in words. */
export const QUEUE_TERMS = 'First to 5 · 5 min + 10 s';

export function useJoinQueue() {
  const navigate = useNavigate();
  const goToGame = useGoToGame();
  return useMutation({
    mutationFn: async () => {
      const from = window.location.pathname;
      await ensureIdentity();
      const { gameId } = await unwrap(api.POST('/queue'));
      // The socket may have brought a match, and moved this tab, before the answer came.
      const stillHere = window.location.pathname === from;
      if (gameId) goToGame(gameId);
      else if (stillHere && from !== QUEUE_PATH) await navigate(QUEUE_PATH);
    },
  });
}

export function useLeaveQueue() {
  return useMutation({ mutationFn: () => unwrap(api.DELETE('/queue')) });
}
