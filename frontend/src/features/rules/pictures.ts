/* eslint-disable lingui/no-unlocalized-strings -- Point names such as B4 are not translated. */
import { exampleScene, type ExampleMove } from '../board/state/example';
import { pointNamed } from '../board/state/names';
import type { Rack } from '../board/state/scene';
import type { Findings } from '../game/scoring/captures';

// One round, seen by blue, runs through all the pictures.
const BLUE_RACK: Rack = ['void', 'flower', 'void', 'blueSun', 'brownSun'];
const BROWN_RACK: Rack = ['brownSun', 'void', 'blueSun', 'flower', 'void'];

const ROUND: ExampleMove[] = [
  ['cast', 'B2'],
  ['cast', 'D4'],
  ['reveal', 1],
  ['cast', 'C3'],
  ['reveal', 3],
  ['cast', 'B4'],
  ['transfer', 'B2', 'D3'],
  ['recover', 'C3'],
  ['swap', 'D3', 'B4'],
];

/** The position after these moves, with brown's tiles hidden unless blue has revealed them. */
export function seenByBlue(moves: ExampleMove[]) {
  const revealed = moves.flatMap((move) => (move[0] === 'reveal' ? [move[1]] : []));
  const seen = BROWN_RACK.map((tile, line) => (revealed.includes(line) ? tile : null));
  return exampleScene({ player1: BLUE_RACK, player2: seen }, moves);
}

const after = (moveCount: number) => seenByBlue(ROUND.slice(0, moveCount));

export const PICTURES = {
  deal: after(0),
  bothRacks: exampleScene({ player1: BLUE_RACK, player2: BROWN_RACK }),
  cast: after(1),
  reveal: after(5),
  transfer: after(7),
  recover: after(8),
  swap: after(9),
  end: { ...exampleScene({ player1: BLUE_RACK, player2: BROWN_RACK }, ROUND), lastAction: null },
};

export const FINAL_SCORING: Findings = {
  charmLocations: {
    blueSun: pointNamed('D3'),
    flower: pointNamed('B4'),
    brownSun: pointNamed('E1'),
  },
  capturedCharms: { player1: ['flower'], player2: ['blueSun'] },
};

const LARGE_RACK: Rack = ['void', 'flower', 'void', 'blueSun', 'void', 'brownSun', 'void'];

export const LARGE_BOARD = exampleScene(
  { player1: LARGE_RACK, player2: LARGE_RACK.map(() => null) },
  [
    ['cast', 'D6'],
    ['cast', 'G3'],
  ],
);

export const RANDOM_POOL = exampleScene(
  {
    player1: ['moon', 'flower', 'thorn', 'blueSun', 'brownSun'],
    player2: ['brownSun', 'thorn', 'blueSun', 'flower', 'moon'],
  },
  [
    ['cast', 'C2'],
    ['cast', 'A5'],
    ['swap', 'C2', 'A5'],
  ],
);

export const POOL_SCORING: Findings = {
  charmLocations: {
    ...FINAL_SCORING.charmLocations,
    moon: pointNamed('A5'),
    thorn: pointNamed('C2'),
  },
  capturedCharms: { player1: ['moon'], player2: ['thorn'] },
};
