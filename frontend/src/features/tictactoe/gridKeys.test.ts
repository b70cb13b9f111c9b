import { expect, test } from 'vitest';
import { cellAfterKey } from './gridKeys';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

test.each([
  [4, [1, 5, 7, 3]],
  [2, [2, 2, 5, 1]],
  [6, [3, 7, 6, 6]],
])('from cell %i the arrows lead to %j, never over an edge', (from, targets) => {
  expect(ARROWS.map((key) => cellAfterKey(from, key))).toEqual(targets);
});

test('other keys are left to the browser', () => {
  expect(cellAfterKey(4, 'Tab')).toBeNull();
});
