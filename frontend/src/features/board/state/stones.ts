import type { Position, Seat } from '../../../api/types';
import { allPoints, SEATS, stoneAt, type BoardState } from './scene';

export type Place =
  | { kind: 'reserve' }
  | { kind: 'point'; position: Position }
  | { kind: 'reveal'; line: number }
  | { kind: 'swap'; slot: number };

export interface PlacedStone {
  id: string;
  seat: Seat;
  place: Place;
}

export function reserveOf(board: BoardState, seat: Seat): readonly string[] {
  return board[`${seat}Reserve`];
}

function stonesOffTheLattice(board: BoardState, seat: Seat): PlacedStone[] {
  const reserve = reserveOf(board, seat).map((id): PlacedStone => ({
    id,
    seat,
    place: { kind: 'reserve' },
  }));
  const sacrificed = board[`${seat}Sacrificed`].map((stone): PlacedStone => ({
    id: stone.stoneId,
    seat,
    place:
      stone.actionType === 'reveal'
        ? { kind: 'reveal', line: stone.revealIndex }
        : { kind: 'swap', slot: stone.swapIndex },
  }));
  return [...reserve, ...sacrificed];
}

/** Every stone of the round, in an order that no move changes, so that each can slide. */
export function placedStones(board: BoardState): PlacedStone[] {
  const cast = allPoints(board).flatMap((position): PlacedStone[] => {
    const stone = stoneAt(board, position);
    return stone
      ? [{ id: stone.stoneId, seat: stone.player, place: { kind: 'point', position } }]
      : [];
  });
  const others = SEATS.flatMap((seat) => stonesOffTheLattice(board, seat));
  return [...cast, ...others].sort((a, b) => a.id.localeCompare(b.id));
}

export function stoneCount(board: BoardState, seat: Seat): number {
  return placedStones(board).filter((stone) => stone.seat === seat).length;
}

export function usedSwapSlots(board: BoardState): number[] {
  return placedStones(board).flatMap(({ place }) => (place.kind === 'swap' ? [place.slot] : []));
}
