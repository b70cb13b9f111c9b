import type { Position, Seat, Tile } from '../../../api/types';

export const TILE_NAMES: Record<Tile, string> = {
  blueSun: 'blue sun',
  brownSun: 'brown sun',
  flower: 'flower',
  void: 'void',
};

const FIRST_LETTER = 'A'.charCodeAt(0);

/** Player 1's lines have letters, and player 2's have numbers. */
export function lineName(seat: Seat, line: number): string {
  return seat === 'player1' ? String.fromCharCode(FIRST_LETTER + line) : String(line + 1);
}

export function pointName({ leftIndex, rightIndex }: Position): string {
  return lineName('player1', leftIndex) + lineName('player2', rightIndex);
}

export function pointNamed(name: string): Position {
  return { leftIndex: name.charCodeAt(0) - FIRST_LETTER, rightIndex: Number(name.slice(1)) - 1 };
}
