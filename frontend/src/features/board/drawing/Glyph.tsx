import type { Tile } from '../../../api/types';
import styles from './pieces.module.css';

function around(count: number): string[] {
  return Array.from({ length: count }, (_, n) => `rotate(${(360 * n) / count})`);
}

const SHAPES = {
  blueSun: (
    <>
      <circle r={8.5} />
      {around(12).map((turn) => (
        <rect key={turn} x={-1.6} y={-21} width={3.2} height={9.5} rx={1.6} transform={turn} />
      ))}
    </>
  ),
  brownSun: (
    <>
      <circle r={9} />
      {around(8).map((turn) => (
        <path key={turn} d="M0 -22L4.6 -11.2H-4.6Z" transform={turn} />
      ))}
    </>
  ),
  flower: (
    <>
      {around(5).map((turn) => (
        <ellipse key={turn} cy={-11} rx={7.2} ry={9.6} transform={turn} />
      ))}
      <circle r={5.2} className={styles.pollen} />
    </>
  ),
  void: <circle r={13} pathLength={24} />,
};

/** The picture on a tile, centred on the origin and about 44 units across. */
export function Glyph({ tile }: { tile: Tile }) {
  return (
    <g className={styles[tile]} data-glyph={tile}>
      {SHAPES[tile]}
    </g>
  );
}
