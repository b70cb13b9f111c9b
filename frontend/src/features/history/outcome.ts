import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Game, Seat } from '../../api/types';

type Ending = Pick<Game, 'you' | 'winner' | 'endReason'>;

interface Outcome {
  result: string;
  /** How it ended, where that was not by playing it out. */
  cause: string | null;
}

const RESULT_LABELS = {
  won: msg({ message: 'Won', context: 'result of a game' }),
  lost: msg({ message: 'Lost', context: 'result of a game' }),
  draw: msg({ message: 'Draw', context: 'result of a game' }),
  noResult: msg`No result`,
  playing: msg`Playing`,
};

export function resultOf({ winner, endReason }: Ending, seat: Seat): keyof typeof RESULT_LABELS {
  if (endReason === null) return 'playing';
  if (winner === null) return 'noResult';
  if (winner === 'draw') return 'draw';
  return winner === seat ? 'won' : 'lost';
}

function causeOf({ you, winner, endReason }: Ending, seat: Seat): string | null {
  const own = you === seat;
  const youWon = winner === you;
  switch (endReason) {
    case null:
    case 'targetReached':
      return null;
    case 'declined':
      return t`Ended between rounds`;
    case 'resigned':
      if (!own) return t`By resignation`;
      return youWon ? t`They resigned` : t`You resigned`;
    case 'aborted':
      return t`Aborted`;
    case 'noShow':
      return t`No first move`;
    case 'timedOut':
      if (!own) return t`On time`;
      return youWon ? t`They ran out of time` : t`You ran out of time`;
    case 'claimed':
      if (!own) return t`Claimed after an absence`;
      return youWon ? t`They stayed away` : t`You stayed away`;
    case 'readyTimeout':
      if (!winner) return t`Nobody was ready in time`;
      if (!own) return t`On time, between rounds`;
      return youWon ? t`They were not ready in time` : t`You were not ready in time`;
    case 'inviteDeclined':
      return t`Declined`;
    case 'inviteExpired':
      return t`Expired`;
    case 'inviteCancelled':
      return t`Cancelled`;
  }
}

/** How a game went for the player in a seat, who need not be the viewer. */
export function outcomeOf(game: Ending, seat: Seat): Outcome {
  return { result: i18n._(RESULT_LABELS[resultOf(game, seat)]), cause: causeOf(game, seat) };
}
