import type { Action, Position, Seat } from '../../../api/types';
import { stoneAt, type BoardState, type Scene } from './scene';

function moveStones(before: BoardState, seat: Seat, action: Action): BoardState {
  const board = structuredClone(before);
  const put = ({ leftIndex, rightIndex }: Position, stone: ReturnType<typeof stoneAt>) => {
    board.lattice[leftIndex]?.splice(rightIndex, 1, stone);
  };
  const takeFromReserve = (stoneId: string) => {
    board[`${seat}Reserve`] = board[`${seat}Reserve`].filter((id) => id !== stoneId);
  };

  switch (action.type) {
    case 'cast':
      takeFromReserve(action.stoneId);
      put(action.position, { player: seat, stoneId: action.stoneId });
      break;
    case 'transfer':
      put(action.fromPosition, null);
      put(action.toPosition, stoneAt(before, action.fromPosition));
      break;
    case 'recover':
      put(action.fromPosition, null);
      board[`${seat}Reserve`].push(action.stoneId);
      break;
    case 'reveal':
      takeFromReserve(action.stoneId);
      board[`${seat}Sacrificed`].push({
        stoneId: action.stoneId,
        actionType: 'reveal',
        revealIndex: action.sightLineIndex,
      });
      break;
    case 'swap':
      takeFromReserve(action.stoneId);
      board[`${seat}Sacrificed`].push({
        stoneId: action.stoneId,
        actionType: 'swap',
        swapIndex: action.swapIndex,
      });
      put(action.ownStonePosition, stoneAt(before, action.opponentStonePosition));
      put(action.opponentStonePosition, stoneAt(before, action.ownStonePosition));
      break;
    case 'endRound':
      break;
  }
  return board;
}

/** How the stones will lie if the server accepts an action. Only the server turns a tile. */
export function preview(scene: Scene, seat: Seat, action: Action): Scene {
  return { ...scene, boardState: moveStones(scene.boardState, seat, action), lastAction: action };
}
