import type { Charm, Scoring } from '../../../api/types';
import { pointSpot, translate } from '../../board/drawing/geometry';
import { CHARMS } from '../../board/state/knowledge';
import type { Scene } from '../../board/state/scene';
import { captureOf } from './captures';
import styles from './ScoreTags.module.css';

interface Props {
  scoring: Scoring;
  colors: Scene['colors'];
  charms?: readonly Charm[];
}

/** The points that each held charm earned, pinned under its stone. A child of `Board`. */
export function ScoreTags({ scoring, colors, charms = CHARMS }: Props) {
  return charms.map((charm) => {
    const capture = captureOf(charm, scoring, colors);
    if (!capture) return null;
    return (
      <g key={charm} transform={translate(pointSpot(scoring.charmLocations[charm]))}>
        <g className={styles.tag} data-color={colors[capture.seat]}>
          <rect x={-25} y={19} width={50} height={27} rx={13.5} />
          <text y={33}>+{capture.points}</text>
        </g>
      </g>
    );
  });
}
