import type { Color, Seat } from './types';

export function otherSeat(seat: Seat): Seat {
  return seat === 'player1' ? 'player2' : 'player1';
}

export function otherColor(color: Color): Color {
  return color === 'blue' ? 'brown' : 'blue';
}
