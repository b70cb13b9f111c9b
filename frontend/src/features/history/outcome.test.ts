import { expect, test } from 'vitest';
import { outcomeOf } from './outcome';

test.each([
  ['player2', 'targetReached', 'Won', null],
  ['player2', 'resigned', 'Won', 'They resigned'],
  ['player1', 'resigned', 'Lost', 'You resigned'],
  ['draw', 'declined', 'Draw', 'Ended between rounds'],
  ['player1', 'readyTimeout', 'Lost', 'You were not ready in time'],
  [null, 'readyTimeout', 'No result', 'Nobody was ready in time'],
] as const)('for player 2, winner %s by %s is "%s"', (winner, endReason, result, cause) => {
  expect(outcomeOf({ you: 'player2', winner, endReason })).toEqual({ result, cause });
});
