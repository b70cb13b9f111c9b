import { otherSeat } from '../../api/seats';
import type { ActionRequest, Seat } from '../../api/types';
import { eitherOf } from '../../ui/words';
import { lineName, pointName } from '../board/state/names';
import { formatChance, type Candidate } from './chances';

/** An action that a player could take, to follow "would". */
export function describeChoice(choice: ActionRequest, mover: Seat): string {
  switch (choice.type) {
    case 'cast':
      return `cast on ${pointName(choice.position)}`;
    case 'transfer':
      return `move ${pointName(choice.fromPosition)} to ${pointName(choice.toPosition)}`;
    case 'recover':
      return `take back ${pointName(choice.fromPosition)}`;
    case 'reveal':
      return `reveal line ${lineName(otherSeat(mover), choice.sightLineIndex)}`;
    case 'swap':
      return `swap ${pointName(choice.ownStonePosition)} with ${pointName(choice.opponentStonePosition)}`;
    case 'endRound':
      return 'end the round';
  }
}

export function describeCandidate({ point, chance }: Candidate): string {
  return `${pointName(point)} ${formatChance(chance)}`;
}

export function describeEither(candidates: Candidate[]): string {
  return eitherOf.format(candidates.map(({ point }) => pointName(point)).sort());
}

/** Chances closer than this would only seem to favour one point. */
const NOTABLE_GAP = 0.03;

/** The likeliest of a charm's candidates, in a few words. */
export function describeHunch(candidates: Candidate[]): string {
  const [first, second] = candidates;
  if (!first || !second) return 'already known';
  const leaders = candidates.filter(({ chance }) => first.chance - chance < NOTABLE_GAP);
  if (leaders.length === candidates.length) return 'no hint';
  return leaders.length === 1 ? describeCandidate(first) : describeEither(leaders);
}
