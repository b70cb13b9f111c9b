import { expect, it } from 'vitest';
import { exampleScene, type ExampleMove } from '../../board/state/example';
import { whereabouts } from '../../board/state/knowledge';
import type { Rack } from '../../board/state/scene';
import type { Party } from './party';
import { describeWhereabouts } from './whereabouts';

const PARTY: Party = { you: 'player1', names: { player1: 'TestUser1', player2: 'TestUser2' } };
const HIDDEN: Rack = [null, null, null, null, null];
const ON_B: Rack = [null, 'flower', null, null, null];
const ON_4: Rack = [null, null, null, 'flower', null];
const TWO_VOIDS: Rack = ['void', null, 'void', null, null];

it.each<[string, Rack, Rack, ExampleMove[]]>([
  ['could be anywhere', HIDDEN, HIDDEN, []],
  ['somewhere on line B', ON_B, HIDDEN, []],
  ['somewhere on line 2, 4 or 5', HIDDEN, TWO_VOIDS, []],
  ['where B, D or E crosses 2, 4 or 5', TWO_VOIDS, TWO_VOIDS, []],
  ['on B2, B4 or B5', ON_B, TWO_VOIDS, []],
  ['on B4, and nobody holds it', ON_B, ON_4, []],
  ['on B4, and you hold it', ON_B, ON_4, [['cast', 'B4']]],
  [
    'on B4, and TestUser2 holds it',
    ON_B,
    ON_4,
    [
      ['cast', 'A1'],
      ['cast', 'B4'],
    ],
  ],
])('says that the flower is "%s"', (words, player1, player2, moves) => {
  const scene = exampleScene({ player1, player2 }, moves);
  expect(describeWhereabouts(whereabouts(scene.racks, 'flower'), scene, PARTY)).toBe(words);
});
