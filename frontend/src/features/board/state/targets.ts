import type { Position, Seat } from '../../../api/types';
import { capitalized } from '../../../ui/words';
import { CHARMS, knownPoint, whereabouts } from './knowledge';
import { lineName, pointName, TILE_NAMES } from './names';
import { allPoints, pointOnLine, samePoint, SEATS, stoneAt, type Scene } from './scene';

/** Something that a player can point at. */
export type Target = BoardTarget | { kind: 'reserve' };

export type BoardTarget =
  { kind: 'point'; position: Position } | { kind: 'tile'; seat: Seat; line: number };

export function boardTargets(scene: Scene): BoardTarget[] {
  return [
    ...allPoints(scene.boardState).map((position): BoardTarget => ({ kind: 'point', position })),
    ...SEATS.flatMap((seat) =>
      scene.racks[seat].map((_, line): BoardTarget => ({ kind: 'tile', seat, line })),
    ),
  ];
}

export function targetId(target: Target): string {
  if (target.kind === 'reserve') return 'reserve';
  if (target.kind === 'point') return pointName(target.position);
  return `tile-${lineName(target.seat, target.line)}`;
}

/** Points and tiles share one grid, in which a tile is one step before its line begins. */
export function gridPosition(target: BoardTarget): Position {
  return target.kind === 'point' ? target.position : pointOnLine(target.seat, target.line, -1);
}

export function describeTarget(scene: Scene, target: BoardTarget): string {
  if (target.kind === 'tile') {
    const tile = scene.racks[target.seat][target.line];
    const owner = capitalized(scene.colors[target.seat]);
    const face = tile ? TILE_NAMES[tile] : 'hidden';
    return `${owner} tile ${lineName(target.seat, target.line)}, ${face}`;
  }
  const stone = stoneAt(scene.boardState, target.position);
  const charm = CHARMS.find((candidate) => {
    const point = knownPoint(whereabouts(scene.racks, candidate));
    return point && samePoint(point, target.position);
  });
  return [
    pointName(target.position),
    stone ? `${scene.colors[stone.player]} stone` : 'empty',
    ...(charm ? [`the ${TILE_NAMES[charm]} is here`] : []),
  ].join(', ');
}

/** A whole position in words, for a board that has no buttons to explore. */
export function describeScene(scene: Scene): string {
  const worthSaying = boardTargets(scene).filter((target) =>
    target.kind === 'point'
      ? stoneAt(scene.boardState, target.position)
      : scene.racks[target.seat][target.line],
  );
  if (worthSaying.length === 0) return 'An empty board, with every tile hidden.';
  return `The board. ${worthSaying.map((target) => describeTarget(scene, target)).join('. ')}.`;
}
