import { eitherOf } from '../../../ui/words';
import { knownPoint, type Whereabouts } from '../../board/state/knowledge';
import { lineName, pointName } from '../../board/state/names';
import { boardSize, SEATS, stoneAt, type Scene } from '../../board/state/scene';
import type { Party } from './party';

/** Where a charm can still be, as briefly as it can be said. */
export function describeWhereabouts(known: Whereabouts, scene: Scene, party: Party): string {
  const point = knownPoint(known);
  if (point) {
    const holder = stoneAt(scene.boardState, point)?.player;
    if (!holder) return `on ${pointName(point)}, and nobody holds it`;
    const holds = holder === party.you ? 'you hold' : `${party.names[holder]} holds`;
    return `on ${pointName(point)}, and ${holds} it`;
  }

  const size = boardSize(scene);
  if (known.points.length < size) return `on ${eitherOf.format(known.points.map(pointName))}`;

  const [first, second] = SEATS.filter((seat) => known.lines[seat].length < size).map((seat) =>
    eitherOf.format(known.lines[seat].map((line) => lineName(seat, line))),
  );
  if (!first) return 'could be anywhere';
  return second ? `where ${first} crosses ${second}` : `somewhere on line ${first}`;
}
