import type { Board } from '../../api/types';

export type Mark = 'X' | 'O';

/** The server keeps this many boards, whatever is deleted. */
const FEWEST_BOARDS = 6;

export function markToPlay({ state }: Pick<Board, 'state'>): Mark | null {
  if (state === 'xTurn') return 'X';
  return state === 'oTurn' ? 'O' : null;
}

export function ownMark({ role }: Pick<Board, 'role'>): Mark | null {
  if (role === 'playerX') return 'X';
  return role === 'playerO' ? 'O' : null;
}

type Standing = Pick<Board, 'state' | 'role' | 'winner'>;

export function statusOf(board: Standing): string {
  const mine = ownMark(board);
  const next = markToPlay(board);
  if (next) return next === mine ? 'Your turn' : `${next} to play`;
  if (!board.winner) return 'A draw';
  return board.winner === mine ? 'You win' : `${board.winner} wins`;
}

export const ROLE_LABELS: Record<Board['role'], string> = {
  playerX: 'You are X',
  playerO: 'You are O',
  spectator: 'You are watching',
  unassignedX: 'Move to join as X',
  unassignedO: 'Move to join as O',
};

/** Puts into words why the server offers no move on this cell; null if it does. */
export function whyNoMove(
  board: Pick<Board, 'state' | 'role' | 'canMove' | 'cells'>,
  position: number,
): string | null {
  if (board.canMove) return board.cells[position] ? 'That square is taken.' : null;
  if (!markToPlay(board)) return 'This game is over.';
  return ownMark(board) ? 'It is not your turn.' : 'Both seats are taken. Try an open board.';
}

/** One sentence that covers whichever of Reset and Delete is disabled; null if neither is. */
export function whyDisabled(board: Pick<Board, 'canReset' | 'canDelete'>): string | null {
  if (!board.canReset) return 'Only its players can reset or delete it.';
  return board.canDelete ? null : `Delete is off: the wall keeps ${FEWEST_BOARDS} boards.`;
}
