import { expect, it } from 'vitest';
import { exampleScene, type ExampleMove } from './example';
import { pointName, pointNamed } from './names';
import { preview } from './preview';
import { placedStones, stoneCount } from './stones';
import { boardTargets } from './targets';

const HIDDEN = [null, null, null, null, null];
const RACKS = { player1: HIDDEN, player2: HIDDEN };
const OPENING: ExampleMove[] = [
  ['cast', 'A1'],
  ['cast', 'B2'],
];

function stonesInUse(move: ExampleMove) {
  const stones = placedStones(exampleScene(RACKS, [...OPENING, move]).boardState);
  expect(stones).toHaveLength(16);
  return Object.fromEntries(
    stones
      .filter(({ place }) => place.kind !== 'reserve')
      .map(({ id, place }) => [id, place.kind === 'point' ? pointName(place.position) : place]),
  );
}

it.each<[ExampleMove, object]>([
  [['cast', 'C3'], { 'player1-0': 'A1', 'player1-1': 'C3', 'player2-0': 'B2' }],
  [['transfer', 'A1', 'E5'], { 'player1-0': 'E5', 'player2-0': 'B2' }],
  [['recover', 'A1'], { 'player2-0': 'B2' }],
  [
    ['reveal', 3],
    { 'player1-0': 'A1', 'player1-1': { kind: 'reveal', line: 3 }, 'player2-0': 'B2' },
  ],
  [
    ['swap', 'A1', 'B2'],
    { 'player1-0': 'B2', 'player1-1': { kind: 'swap', slot: 0 }, 'player2-0': 'A1' },
  ],
])('shows %j and loses no stone', (move, expected) => {
  expect(stonesInUse(move)).toEqual(expected);
});

it('leaves the scene that it started from alone, to go back to', () => {
  const before = exampleScene(RACKS, OPENING);
  preview(before, 'player1', { type: 'cast', stoneId: 'player1-1', position: pointNamed('C3') });
  expect(before).toEqual(exampleScene(RACKS, OPENING));
});

it('takes the size of the board and the number of stones from the data', () => {
  const small = exampleScene({ player1: [null, null, null], player2: [null, null, null] });
  small.boardState.player1Reserve = ['player1-0', 'player1-1'];
  expect(boardTargets(small)).toHaveLength(9 + 6);
  expect(stoneCount(small.boardState, 'player1')).toBe(2);
});
