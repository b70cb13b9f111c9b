export const SIDE = 3;

export const rowOf = (position: number) => Math.floor(position / SIDE);
export const columnOf = (position: number) => position % SIDE;

/** The cell to which a key moves the focus, stopping at the edges; null for any other key. */
export function cellAfterKey(position: number, key: string): number | null {
  switch (key) {
    case 'ArrowLeft':
      return columnOf(position) > 0 ? position - 1 : position;
    case 'ArrowRight':
      return columnOf(position) < SIDE - 1 ? position + 1 : position;
    case 'ArrowUp':
      return rowOf(position) > 0 ? position - SIDE : position;
    case 'ArrowDown':
      return rowOf(position) < SIDE - 1 ? position + SIDE : position;
    case 'Home':
      return 0;
    case 'End':
      return SIDE * SIDE - 1;
    default:
      return null;
  }
}
