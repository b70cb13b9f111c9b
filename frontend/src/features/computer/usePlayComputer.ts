import { api, unwrap } from '../../api/client';
import type { ComputerLevel, GameSettings } from '../../api/types';
import { useStartGame } from './useStartGame';

/** `mutate(level)` opens an untimed game against the computer, short enough for a first visit. */
export function usePlayComputer(gameSettings?: GameSettings) {
  return useStartGame((level: ComputerLevel) =>
    unwrap(
      api.POST('/games', {
        body: {
          opponent: { type: 'computer', level },
          winCondition: { type: 'firstToN', targetWins: 3 },
          gameSettings,
        },
      }),
    ),
  );
}
