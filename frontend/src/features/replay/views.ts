import { otherSeat } from '../../api/seats';
import type { Color, Round, Seat } from '../../api/types';
import { sceneOf, type Scene } from '../board/state/scene';

/** Whose eyes a replay is seen through. */
export type View = Seat | 'all';

export const VIEWS: readonly View[] = ['player1', 'player2', 'all'];

/** One turn as a view shows it. It can hide what the server sent, and never adds to it. */
export function sceneAs(view: View, turn: Round, player1Color: Color): Scene {
  const scene = sceneOf(turn, player1Color);
  // The scoring turned both racks over for both players.
  if (view === 'all' || turn.scoring) return scene;
  const opponent = otherSeat(view);
  const seen = scene.racks[opponent].map((tile, line) =>
    turn.revealedSightTiles[opponent][line] ? tile : null,
  );
  return { ...scene, racks: { ...scene.racks, [opponent]: seen } };
}

/** The turn that an address asks for, or the nearest one that there is. */
export function turnFrom(parameter: string | null, usual: number, lastTurn: number): number {
  const wanted = Number.parseInt(parameter ?? '', 10);
  return Math.min(Math.max(Number.isNaN(wanted) ? usual : wanted, 1), lastTurn);
}
