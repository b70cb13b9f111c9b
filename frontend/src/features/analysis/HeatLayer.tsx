import { t } from '@lingui/core/macro';
import { pointSpot, translate } from '../board/drawing/geometry';
import { pointName } from '../board/state/names';
import { charmsOf, formatChance, type Outlook } from './chances';
import styles from './HeatLayer.module.css';

const CELL = 62;

/** The highest opacity at which a stone still shows on a cell of its own colour. */
const DEEPEST_SHADE = 0.7;

/** A player's charms lie on lines that never meet, so no point is listed twice. */
function cellsOf(outlook: Outlook) {
  return charmsOf(outlook).flatMap(({ charm, candidates }) => {
    const certain = candidates.length === 1;
    return candidates.map((candidate) => ({ ...candidate, charm, certain }));
  });
}

/** An outline for what the tiles allow, and a shade for what the play suggests. Under the stones. */
export function HeatCells({ outlook }: { outlook: Outlook }) {
  return cellsOf(outlook).map(({ point, chance, charm, certain }) => (
    <rect
      key={pointName(point)}
      x={-CELL / 2}
      y={-CELL / 2}
      width={CELL}
      height={CELL}
      rx={9}
      transform={`${translate(pointSpot(point))} rotate(45)`}
      className={styles.cell}
      style={{ fillOpacity: certain ? 0 : DEEPEST_SHADE * chance }}
      data-heat={charm}
      data-certain={certain}
    />
  ));
}

/** The percentage for each cell. Drawn over the stones. */
export function HeatFigures({ outlook }: { outlook: Outlook }) {
  return cellsOf(outlook).map(({ point, chance, charm, certain }) => {
    const text = certain
      ? t({ message: 'sure', comment: 'A charm is certainly on this point. Keep it very short.' })
      : formatChance(chance);
    const width = 12 + 10.5 * text.length;
    return (
      <g
        key={pointName(point)}
        transform={translate(pointSpot(point))}
        className={styles.figure}
        data-heat={charm}
        data-certain={certain}
        data-figure={pointName(point)}
      >
        <rect x={-width / 2} y={17} width={width} height={22} rx={11} />
        <text y={28.5}>{text}</text>
      </g>
    );
  });
}
