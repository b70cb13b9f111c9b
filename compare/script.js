// The moves of backend/load/src/crowd/script.rs, each with the board that it leads to.

import assert from "node:assert/strict";
import { Round, SEATS, SIZE } from "./round.js";

export const MOVES_PER_ROUND = 40;

const pointAt = (index) => ({
  leftIndex: Math.floor(index / SIZE),
  rightIndex: index % SIZE,
});
const round = new Round(1);

/** Move `n`, from 0, takes the mover's next of four stones to the first free point at or after the `7n`th. */
export const SCRIPT = [...Array(MOVES_PER_ROUND).keys()].map((n) => {
  const points = round.open.boardState.lattice.flat();
  const onward = points.map((_, step) => (7 * n + step) % points.length);
  const target = pointAt(onward.find((index) => points[index] === null));
  const stoneId = `${SEATS[n % 2]}-${(n >> 1) % 4}`;
  const from = points.findIndex((stone) => stone?.stoneId === stoneId);
  const action =
    from === -1
      ? { type: "cast", stoneId, position: target }
      : {
          type: "transfer",
          stoneId,
          fromPosition: pointAt(from),
          toPosition: target,
        };
  assert(round.play(SEATS[n % 2], action));
  return { action, board: JSON.stringify(round.open.boardState) };
});
