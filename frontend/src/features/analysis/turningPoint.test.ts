import { expect, test } from 'vitest';
import type { Action } from '../../api/types';
import { exampleScene, type ExampleMove } from '../board/state/example';
import { describeTurningPoint } from './turningPoint';

// The blue sun is on A1, the flower on B2 and the brown sun on C3.
const RACK = ['blueSun', 'flower', 'brownSun', 'void', 'void'] as const;

function tell(moves: ExampleMove[], player1: number, player2: number) {
  const scene = exampleScene({ player1: RACK, player2: RACK }, moves);
  const action: Action = scene.lastAction ?? { type: 'endRound' };
  const move = { action, player: 'player1', timedOut: false } as const;
  return describeTurningPoint(moves.length || 1, move, scene, { player1, player2 });
}

const fromFlower = (last: ExampleMove): ExampleMove[] => [['cast', 'B2'], ['cast', 'C3'], last];

test('a move between two charms is told by what it took if it helped, and else by what it left', () => {
  expect(tell(fromFlower(['transfer', 'B2', 'A1']), 15, 10)).toBe(
    'On turn 3, blue moved a stone to A1 (blue sun). Blue went ahead for good, 15 to 10.',
  );
  expect(tell(fromFlower(['swap', 'B2', 'C3']), 5, 10)).toBe(
    'On turn 3, blue swapped away B2 (flower). Brown went ahead for good, 10 to 5.',
  );
});

test('a move to an empty point is told by the charm that it left', () => {
  expect(tell(fromFlower(['transfer', 'B2', 'E1']), -1, 15)).toBe(
    'On turn 3, blue moved a stone off B2 (flower). Brown went ahead for good, 15 to −1.',
  );
});

test('level scores are decided by the ending', () => {
  expect(tell([], 0, 0)).toBe(
    'On turn 1, blue ended the round. It stood at 0 to 0, and a tie goes against whoever ends it.',
  );
});
