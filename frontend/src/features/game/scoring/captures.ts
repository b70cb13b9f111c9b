import type { Charm, Scoring } from '../../../api/types';
import { charmValue } from '../../board/state/knowledge';
import { SEATS, type Scene } from '../../board/state/scene';

/** Whom the server credited with a charm, and what it is worth to them. */
export function captureOf(charm: Charm, scoring: Scoring, colors: Scene['colors']) {
  const seat = SEATS.find((candidate) => scoring.capturedCharms[candidate].includes(charm));
  return seat && { seat, points: charmValue(charm, colors[seat]) };
}
