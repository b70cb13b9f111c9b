// As much of the game as the benchmark plays: casts and transfers on the standard board.

export const SEATS = ["player1", "player2"];
export const SIZE = 5;

const TILES = ["blueSun", "brownSun", "flower", "void", "void"];
const STONES = 8;

function dealRack() {
  const drawn = TILES.map((tile) => ({ tile, order: Math.random() }));
  return drawn.sort((a, b) => a.order - b.order).map(({ tile }) => tile);
}

const reserveOf = (seat) =>
  [...Array(STONES).keys()].map((number) => `${seat}-${number}`);

export class Round {
  constructor(number) {
    this.racks = { player1: dealRack(), player2: dealRack() };
    this.open = {
      roundNumber: number,
      status: "active",
      firstPlayer: SEATS[0],
      currentTurnPlayer: SEATS[0],
      turnNumber: 1,
      turnStartedAt: Date.now(),
      startedAt: Date.now(),
      timeRemaining: null,
      boardState: {
        lattice: TILES.map(() => Array(SIZE).fill(null)),
        player1Reserve: reserveOf("player1"),
        player2Reserve: reserveOf("player2"),
        player1Sacrificed: [],
        player2Sacrificed: [],
      },
      player1SightTiles: null,
      player2SightTiles: null,
      revealedSightTiles: {
        player1: Array(SIZE).fill(false),
        player2: Array(SIZE).fill(false),
      },
    };
  }

  /** False if the action is not legal. */
  play(seat, { type, stoneId, position, fromPosition, toPosition }) {
    const { open } = this;
    const { lattice, player1Reserve, player2Reserve } = open.boardState;
    const stoneAt = (point) =>
      point && lattice[point.leftIndex]?.[point.rightIndex];
    const target = type === "cast" ? position : toPosition;
    if (seat !== open.currentTurnPlayer || !target || stoneAt(target) !== null)
      return false;

    const reserve = seat === "player1" ? player1Reserve : player2Reserve;
    const moved = stoneAt(fromPosition);
    if (type === "cast" && reserve.includes(stoneId)) {
      reserve.splice(reserve.indexOf(stoneId), 1);
    } else if (
      type === "transfer" &&
      moved?.player === seat &&
      moved.stoneId === stoneId
    ) {
      lattice[fromPosition.leftIndex][fromPosition.rightIndex] = null;
    } else {
      return false;
    }
    lattice[target.leftIndex][target.rightIndex] = { player: seat, stoneId };
    open.currentTurnPlayer = SEATS[open.turnNumber++ % 2];
    open.turnStartedAt = Date.now();
    return true;
  }

  view(seat) {
    const rack = (owner) => (owner === seat ? this.racks[owner] : null);
    return {
      ...this.open,
      player1SightTiles: rack("player1"),
      player2SightTiles: rack("player2"),
    };
  }
}
