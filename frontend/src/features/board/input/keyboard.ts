import type { Position } from '../../../api/types';
import { lineName } from '../state/names';
import { samePoint, type Scene } from '../state/scene';
import { boardTargets, gridPosition, type BoardTarget } from '../state/targets';

/** The lattice stands on a corner, so each arrow follows a line instead of the screen. */
const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: { leftIndex: 1, rightIndex: 0 },
  ArrowDown: { leftIndex: -1, rightIndex: 0 },
  ArrowRight: { leftIndex: 0, rightIndex: 1 },
  ArrowLeft: { leftIndex: 0, rightIndex: -1 },
};

function destination(scene: Scene, from: Position, key: string): Position | undefined {
  const step = ARROWS[key];
  if (step) {
    return {
      leftIndex: from.leftIndex + step.leftIndex,
      rightIndex: from.rightIndex + step.rightIndex,
    };
  }
  const name = key.toUpperCase();
  const letter = scene.racks.player1.findIndex((_, line) => lineName('player1', line) === name);
  if (letter >= 0) return { leftIndex: letter, rightIndex: Math.max(from.rightIndex, 0) };
  const digit = scene.racks.player2.findIndex((_, line) => lineName('player2', line) === name);
  if (digit >= 0) return { leftIndex: Math.max(from.leftIndex, 0), rightIndex: digit };
  return undefined;
}

/** Where a key takes the focus, or undefined if it is not a key for getting about. */
export function targetAfterKey(scene: Scene, from: BoardTarget, key: string) {
  const wanted = destination(scene, gridPosition(from), key);
  if (!wanted) return undefined;
  return boardTargets(scene).find((target) => samePoint(gridPosition(target), wanted)) ?? from;
}
