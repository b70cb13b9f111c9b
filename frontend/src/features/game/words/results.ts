import { formatRatingChange } from '../../../api/format';
import { otherSeat } from '../../../api/seats';
import type { Game, Scoring } from '../../../api/types';
import { formatPoints } from '../../../ui/words';
import { subject, type Party } from './party';

export function describeRoundResult(
  { winner, points }: Pick<Scoring, 'winner' | 'points'>,
  party: Party,
): string {
  const loser = otherSeat(winner);
  const score = `${formatPoints(points[winner])} to ${formatPoints(points[loser])}`;
  const result = `${subject(party, winner)} won the round, ${score}.`;
  return points[winner] === points[loser]
    ? `${result} A tie goes against whoever ends it.`
    : result;
}

type Ending = Pick<Game, 'winner' | 'endReason' | 'roundWins' | 'winCondition'>;

export function endingTitle({ winner }: Ending, party: Party): string {
  if (winner === null) return 'Game called off';
  return winner === 'draw' ? 'The game is a draw' : `${subject(party, winner)} won the game`;
}

/** Why a game ended. The party's names are used only where somebody won. */
export function endingReason(ending: Ending, party: Party): string {
  const { endReason, roundWins, winCondition } = ending;
  const winner = ending.winner === 'draw' ? null : ending.winner;
  const loser = winner && subject(party, otherSeat(winner));
  const most = Math.max(roundWins.player1, roundWins.player2);
  const fewest = Math.min(roundWins.player1, roundWins.player2);
  const tally = `${most} ${most === 1 ? 'round' : 'rounds'} to ${fewest}`;

  switch (endReason) {
    case 'targetReached':
      return `It ended ${tally}.`;
    case 'declined':
      return winCondition.type === 'firstToN' && loser
        ? `${loser} left between rounds.`
        : `Play stopped at ${tally}.`;
    case 'resigned':
      return `${loser ?? 'A player'} resigned.`;
    case 'aborted':
      return 'It was aborted at the start, so it does not count.';
    case 'noShow':
      return loser
        ? `${loser} did not make a first move in time.`
        : 'A first move did not come in time, so it does not count.';
    case 'readyTimeout':
      return loser
        ? `${loser} did not get ready for the next round in time.`
        : 'Neither player got ready for the next round in time.';
    case 'inviteDeclined':
      return 'The invite was declined.';
    case 'inviteExpired':
      return 'The invite expired before anyone accepted it.';
    case 'inviteCancelled':
      return 'The invite was cancelled.';
    case null:
      return '';
  }
}

/** What a finished game did to the viewer's rating, if anything. */
export function describeRatingChange({ you, ratingChange }: Game): string {
  return you && ratingChange ? `Your rating: ${formatRatingChange(ratingChange[you])}.` : '';
}
