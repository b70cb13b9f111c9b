/* eslint-disable lingui/no-unlocalized-strings -- Point names such as B4 are not translated. */
import type { ExampleMove } from '../board/state/example';
import { seenByBlue } from '../rules/pictures';

// One made-up round runs through all the pictures, with the racks of the rules page.
const ROUND: ExampleMove[] = [
  ['cast', 'C2'],
  ['cast', 'B1'],
  ['cast', 'B5'],
  ['cast', 'D3'],
  ['reveal', 2],
  ['cast', 'E4'],
  ['swap', 'C2', 'D3'],
  ['swap', 'C2', 'D3'],
  ['swap', 'C2', 'D3'],
  ['cast', 'A4'],
];

const after = (moveCount: number) => seenByBlue(ROUND.slice(0, moveCount));

export const PICTURES = {
  firstStone: after(1),
  secondStone: after(3),
  reveal: after(5),
  swap: after(7),
  swapBack: after(8),
  end: after(10),
};
