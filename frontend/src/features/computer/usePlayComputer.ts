import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import type { ComputerLevel } from '../../api/types';
import { useGoToGame } from '../../ui/useGoToGame';

const OPENING_MS = 3000;

/** An untimed game, short enough to finish on a first visit. */
export async function startComputerGame(level: ComputerLevel) {
  await ensureIdentity();
  return unwrap(
    api.POST('/games', {
      body: {
        opponent: { type: 'computer', level },
        winCondition: { type: 'firstToN', targetWins: 3 },
      },
    }),
  );
}

/** `mutate(level)` starts a game against the computer, and opens it. */
export function usePlayComputer() {
  const goToGame = useGoToGame();
  const play = useMutation({
    mutationFn: startComputerGame,
    onSuccess: (game) => goToGame(game.id),
  });

  // The screen stays until the game's code has loaded, and for good if the user goes Back first.
  const { isSuccess, reset } = play;
  useEffect(() => {
    if (!isSuccess) return;
    const timer = setTimeout(reset, OPENING_MS);
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);

  return play;
}
