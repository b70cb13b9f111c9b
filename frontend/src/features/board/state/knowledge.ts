import { otherSeat } from '../../../api/seats';
import type { Charm, Position, Seat, Tile } from '../../../api/types';
import type { Rack, Scene } from './scene';
import { placedStones } from './stones';

/** In the order in which they are shown. */
export const CHARMS: readonly Charm[] = ['blueSun', 'flower', 'brownSun', 'moon', 'thorn'];

/** The charms that are in play with these tiles. */
export function charmsAmong(tiles: readonly Tile[]): Charm[] {
  return CHARMS.filter((charm) => tiles.includes(charm));
}

/** Where one charm can still be, given the tiles that are face up. */
export interface Whereabouts {
  charm: Charm;
  lines: Record<Seat, number[]>;
  points: Position[];
}

/** The charm's own line if its tile is face up, and otherwise that of every hidden tile. */
function possibleLines(rack: Rack, charm: Charm): number[] {
  const wanted = rack.includes(charm) ? charm : null;
  return rack.flatMap((tile, line) => (tile === wanted ? [line] : []));
}

export function whereabouts(racks: Scene['racks'], charm: Charm): Whereabouts {
  const lines = {
    player1: possibleLines(racks.player1, charm),
    player2: possibleLines(racks.player2, charm),
  };
  const points = lines.player1.flatMap((leftIndex) =>
    lines.player2.map((rightIndex) => ({ leftIndex, rightIndex })),
  );
  return { charm, lines, points };
}

export function knownLine({ lines }: Whereabouts, seat: Seat): number | undefined {
  return lines[seat].length === 1 ? lines[seat][0] : undefined;
}

export function knownPoint({ points }: Whereabouts): Position | undefined {
  return points.length === 1 ? points[0] : undefined;
}

export function voidsRevealedBy(scene: Scene, seat: Seat): number {
  const opposingRack = scene.racks[otherSeat(seat)];
  return placedStones(scene.boardState).filter(
    ({ seat: owner, place }) =>
      owner === seat && place.kind === 'reveal' && opposingRack[place.line] === 'void',
  ).length;
}
