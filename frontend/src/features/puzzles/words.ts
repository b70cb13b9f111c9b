import { plural, t } from '@lingui/core/macro';
import type { Attempt, Puzzle } from '../../api/types';

export function titleOf({ day, number }: Puzzle): string {
  return day ? t`Today’s puzzle` : t`Puzzle ${number}`;
}

export function describeGoal(moves: number): string {
  return plural(moves, {
    one: 'Make one move, then end the round. You must win whatever the hidden tiles and the reply.',
    other:
      'Make # moves, then end the round. You must win whatever the hidden tiles and the replies.',
  });
}

export function describeTask(movesLeft: number): string {
  if (movesLeft === 0) return t`Your win is certain: end the round.`;
  return plural(movesLeft, {
    one: 'Your turn, with one move left.',
    other: 'Your turn, with # moves left.',
  });
}

/** Why a try failed, to go with the refutation on the board. */
export function describeFailure({ game }: Pick<Attempt, 'game'>): string {
  return game.round?.scoring
    ? t`The hidden tiles could lie as the board now shows, and then you lose.`
    : t`After that reply, no win is certain in the moves that you have left.`;
}
