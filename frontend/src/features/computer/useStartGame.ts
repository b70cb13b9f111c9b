import { useMutation } from '@tanstack/react-query';
import { currentPath } from '../../api/basePath';
import { ensureIdentity } from '../../api/session';
import type { Game } from '../../api/types';
import { useGoToGame } from '../../ui/useGoToGame';
import { useTimeout } from '../../ui/useTimeout';

const OPENING_MS = 3000;

/** `mutate` creates a game that starts at once, as a new guest if need be, and opens it. */
export function useStartGame<Wish>(create: (wish: Wish) => Promise<Game>) {
  const goToGame = useGoToGame();
  const start = useMutation({
    mutationFn: async (wish: Wish) => {
      const from = currentPath();
      await ensureIdentity();
      const game = await create(wish);
      // A search may have taken this tab to a running clock in the meantime.
      if (currentPath() === from) goToGame(game.id);
    },
  });

  // Frees the buttons again, in case the user goes Back before the game's screen has loaded.
  useTimeout(start.reset, start.isSuccess ? OPENING_MS : null);

  return start;
}
