import { plural, t } from '@lingui/core/macro';
import { formatRatingChange } from '../../../api/format';
import { otherSeat } from '../../../api/seats';
import type { Game, Scoring } from '../../../api/types';
import { formatPoints, joinSentences } from '../../../ui/words';
import type { Party } from './party';

export function describeRoundResult(
  { winner, points }: Pick<Scoring, 'winner' | 'points'>,
  party: Party,
): string {
  const loser = otherSeat(winner);
  const name = party.names[winner];
  const winnerPoints = formatPoints(points[winner]);
  const loserPoints = formatPoints(points[loser]);
  const result =
    winner === party.you
      ? t`You won the round, ${winnerPoints} to ${loserPoints}.`
      : t`${name} won the round, ${winnerPoints} to ${loserPoints}.`;
  if (points[winner] !== points[loser]) return result;
  return joinSentences([result, t`A tie goes against whoever ends it.`]);
}

type Ending = Pick<Game, 'winner' | 'endReason' | 'roundWins' | 'winCondition'> &
  Partial<Pick<Game, 'tournamentId'>>;

export function endingTitle({ winner, tournamentId }: Ending, party: Party): string {
  if (winner === null) return tournamentId ? t`Nobody won the game` : t`Game called off`;
  if (winner === 'draw') return t`The game is a draw`;
  const name = party.names[winner];
  return winner === party.you ? t`You won the game` : t`${name} won the game`;
}

/** Why a game ended. The party's names are used only where somebody won. */
export function endingReason(ending: Ending, party: Party): string {
  const { endReason, roundWins, winCondition } = ending;
  const winner = ending.winner === 'draw' ? null : ending.winner;
  const loser = winner && party.names[otherSeat(winner)];
  const youLost = winner !== null && otherSeat(winner) === party.you;
  const most = Math.max(roundWins.player1, roundWins.player2);
  const fewest = Math.min(roundWins.player1, roundWins.player2);

  switch (endReason) {
    case 'targetReached':
      return plural(most, {
        one: `It ended # round to ${fewest}.`,
        other: `It ended # rounds to ${fewest}.`,
      });
    case 'declined':
      if (winCondition.type !== 'openEnded' && loser) {
        return youLost ? t`You left between rounds.` : t`${loser} left between rounds.`;
      }
      return plural(most, {
        one: `Play stopped at # round to ${fewest}.`,
        other: `Play stopped at # rounds to ${fewest}.`,
      });
    case 'resigned':
      if (!loser) return t`A player resigned.`;
      return youLost ? t`You resigned.` : t`${loser} resigned.`;
    case 'aborted':
      if (ending.tournamentId)
        return t`A player was removed from the tournament, so the point goes to the other.`;
      return t`It was aborted at the start, so it does not count.`;
    case 'noShow':
      if (ending.tournamentId && !loser)
        return t`Neither player came, so neither scores, and both were withdrawn from the tournament.`;
      if (ending.tournamentId && youLost)
        return t`You did not make a first move in time, so you were withdrawn from the tournament.`;
      if (!loser) return t`A first move did not come in time, so it does not count.`;
      return youLost
        ? t`You did not make a first move in time.`
        : t`${loser} did not make a first move in time.`;
    case 'timedOut':
      if (!loser) return t`A player ran out of time.`;
      return youLost ? t`You ran out of time.` : t`${loser} ran out of time.`;
    case 'claimed':
      if (!loser) return t`A player stayed away, and the game was claimed.`;
      return youLost
        ? t`You stayed away, and the win was claimed.`
        : t`${loser} stayed away, and the win was claimed.`;
    case 'readyTimeout':
      if (!loser) return t`Neither player got ready for the next round in time.`;
      return youLost
        ? t`You did not get ready for the next round in time.`
        : t`${loser} did not get ready for the next round in time.`;
    case 'inviteDeclined':
      return t`The invite was declined.`;
    case 'inviteExpired':
      return t`The invite expired before anyone accepted it.`;
    case 'inviteCancelled':
      return t`The invite was cancelled.`;
    case null:
      return '';
  }
}

type Stakes = Pick<Game, 'you' | 'winner' | 'rated' | 'ratingChange'>;

/** What a finished game did to the viewer's rating, or why a rated one did nothing. */
export function describeRatingChange({ you, winner, rated, ratingChange }: Stakes): string {
  if (!you) return '';
  if (!ratingChange) {
    if (!rated || winner === null || winner === 'draw') return '';
    return winner === you
      ? t`No rating changes, since your opponent never played.`
      : t`No rating changes, since you never played.`;
  }
  const change = formatRatingChange(ratingChange[you]);
  return winner === you && ratingChange[you] === 0
    ? t`Your rating: ${change}. A win adds nothing against a far lower rating, or if it is your second in under 10 moves in 24 hours.`
    : t`Your rating: ${change}.`;
}
