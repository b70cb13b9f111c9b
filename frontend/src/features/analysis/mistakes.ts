import type { Mistake, Seat } from '../../api/types';

/** One player's costliest mistake, or with no player the round's. */
export function costliestOf(mistakes: Mistake[], player: Seat | null): Mistake | undefined {
  return mistakes
    .filter((mistake) => player === null || mistake.player === player)
    .sort((a, b) => b.cost - a.cost)[0];
}
