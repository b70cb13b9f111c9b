import { expect, it } from 'vitest';
import { exampleScene } from '../state/example';
import { pointNamed } from '../state/names';
import { targetId, type BoardTarget } from '../state/targets';
import { targetAfterKey } from './keyboard';

const HIDDEN = [null, null, null, null, null];
const SCENE = exampleScene({ player1: HIDDEN, player2: HIDDEN });

function after(start: string, keys: string[]) {
  let target: BoardTarget | undefined = { kind: 'point', position: pointNamed(start) };
  for (const key of keys) target &&= targetAfterKey(SCENE, target, key);
  return target && targetId(target);
}

it.each([
  ['C3', ['ArrowUp', 'ArrowRight'], 'D4'],
  ['E5', ['ArrowUp', 'ArrowRight'], 'E5'],
  ['A3', ['ArrowDown'], 'tile-3'],
  ['A3', ['ArrowDown', 'ArrowRight'], 'tile-4'],
  ['A1', ['ArrowLeft', 'ArrowDown'], 'tile-A'],
  ['C3', ['b', '5'], 'B5'],
  ['B1', ['ArrowLeft', 'E'], 'E1'],
  ['C3', ['f'], undefined],
  ['C3', ['Tab'], undefined],
])('from %s, %j lead to %s', (start, keys, end) => {
  expect(after(start, keys)).toBe(end);
});
