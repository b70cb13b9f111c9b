import { t } from '@lingui/core/macro';
import type { ActionRequest, Review, Seat } from '../../api/types';
import { placeNames, pointName } from '../board/state/names';
import { eitherOf } from '../board/state/words';
import { formatChance, type Candidate } from './chances';

/** A short label for an action that a player could take. */
export function describeChoice(choice: ActionRequest, mover: Seat): string {
  const { point, otherPoint, line } = placeNames(choice, mover);
  switch (choice.type) {
    case 'cast':
      return t({ message: `cast on ${point}`, context: 'suggested move' });
    case 'transfer':
      return t`move ${point} to ${otherPoint}`;
    case 'recover':
      return t`take back ${point}`;
    case 'reveal':
      return t`reveal line ${line}`;
    case 'swap':
      return t`swap ${point} with ${otherPoint}`;
    case 'endRound':
      return t`end the round`;
  }
}

export function describeCost(review: Review): string {
  const chance = formatChance(review.chance);
  if (review.isGood) return t`That kept the chance of winning at ${chance}.`;
  const bestChance = formatChance(review.bestChance);
  return t`That cut the chance of winning from ${bestChance} to ${chance}.`;
}

const MOST_MOVES_NAMED = 3;

export function describeGoodMoves({ isGood, goodMoves, goodMoveCount }: Review, mover: Seat) {
  const named = goodMoves.slice(0, MOST_MOVES_NAMED);
  const moves = eitherOf(named.map((move) => describeChoice(move, mover)));
  if (goodMoveCount > 1) {
    return isGood
      ? t`Several moves are good here.`
      : t`Several moves are good here, such as to ${moves}.`;
  }
  return isGood ? t`No other move was as good.` : t`It was better to ${moves}.`;
}

export function describeCandidate({ point, chance }: Candidate): string {
  return `${pointName(point)} ${formatChance(chance)}`;
}

export function describeEither(candidates: Candidate[]): string {
  return eitherOf(candidates.map(({ point }) => pointName(point)).sort());
}

/** Chances closer than this count as equal, since the difference means nothing. */
const NOTABLE_GAP = 0.03;

/** The likeliest of a charm's candidates, in a few words. */
export function describeHunch(candidates: Candidate[]): string {
  const [first, second] = candidates;
  if (!first || !second) return t`already known`;
  const leaders = candidates.filter(({ chance }) => first.chance - chance < NOTABLE_GAP);
  if (leaders.length === candidates.length) return t`no hint`;
  return leaders.length === 1 ? describeCandidate(first) : describeEither(leaders);
}
