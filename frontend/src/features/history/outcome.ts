import type { Game, Seat } from '../../api/types';

type Ending = Pick<Game, 'you' | 'winner' | 'endReason'>;

export interface Outcome {
  result: 'Won' | 'Lost' | 'Draw' | 'No result' | 'Playing';
  /** How it ended, where that was not by playing it out. */
  cause: string | null;
}

function resultOf({ winner, endReason }: Ending, seat: Seat): Outcome['result'] {
  if (endReason === null) return 'Playing';
  if (winner === null) return 'No result';
  if (winner === 'draw') return 'Draw';
  return winner === seat ? 'Won' : 'Lost';
}

function causeOf({ you, winner, endReason }: Ending, seat: Seat): string | null {
  const own = you === seat;
  const loser = winner === you ? 'They' : 'You';
  switch (endReason) {
    case null:
    case 'targetReached':
      return null;
    case 'declined':
      return 'Ended between rounds';
    case 'resigned':
      return own ? `${loser} resigned` : 'By resignation';
    case 'aborted':
      return 'Aborted';
    case 'noShow':
      return 'No first move';
    case 'readyTimeout':
      if (!winner) return 'Nobody was ready in time';
      return own ? `${loser} were not ready in time` : 'On time, between rounds';
    case 'inviteDeclined':
      return 'Declined';
    case 'inviteExpired':
      return 'Expired';
    case 'inviteCancelled':
      return 'Cancelled';
  }
}

/** How a game went for the player in a seat, who need not be the viewer. */
export function outcomeOf(game: Ending, seat: Seat): Outcome {
  return { result: resultOf(game, seat), cause: causeOf(game, seat) };
}
