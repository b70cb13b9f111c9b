import type { Game } from '../../api/types';

type Ending = Pick<Game, 'you' | 'winner' | 'endReason'>;

export interface Outcome {
  result: 'Won' | 'Lost' | 'Draw' | 'No result';
  /** How it ended, where that was not by playing it out. */
  cause: string | null;
}

function resultOf({ you, winner }: Ending): Outcome['result'] {
  if (winner === null) return 'No result';
  if (winner === 'draw') return 'Draw';
  return winner === you ? 'Won' : 'Lost';
}

function causeOf({ you, winner, endReason }: Ending): string | null {
  const loser = winner === you ? 'They' : 'You';
  switch (endReason) {
    case null:
    case 'targetReached':
      return null;
    case 'declined':
      return 'Ended between rounds';
    case 'resigned':
      return `${loser} resigned`;
    case 'aborted':
      return 'Aborted';
    case 'noShow':
      return 'No first move';
    case 'readyTimeout':
      return winner ? `${loser} were not ready in time` : 'Nobody was ready in time';
    case 'inviteDeclined':
      return 'Declined';
    case 'inviteExpired':
      return 'Expired';
    case 'inviteCancelled':
      return 'Cancelled';
  }
}

/** How a finished game went, for one of its players. */
export function outcomeOf(game: Ending): Outcome {
  return { result: resultOf(game), cause: causeOf(game) };
}
