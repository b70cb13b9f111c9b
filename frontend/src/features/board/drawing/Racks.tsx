import type { Color, Tile } from '../../../api/types';
import { lineName } from '../state/names';
import { SEATS, type Scene } from '../state/scene';
import { tileSpot, translate } from './geometry';
import { Glyph } from './Glyph';
import styles from './Racks.module.css';

/** When a whole rack turns over, each tile follows its neighbour by this long. */
const RIPPLE_MS = 60;

const SLAB = { x: -28, y: -28, width: 56, height: 56, rx: 12, transform: 'rotate(45)' };

function SightTile({ tile, owner, line }: { tile: Tile | null; owner: Color; line: number }) {
  return (
    <g className={styles.tile} data-face-up={tile !== null}>
      <g className={styles.back} style={{ transitionDelay: `${line * RIPPLE_MS}ms` }}>
        <rect {...SLAB} transform="translate(0 3) rotate(45)" className={styles.shadow} />
        <rect {...SLAB} className={styles[owner]} />
        <rect {...SLAB} transform="rotate(45) scale(0.8)" className={styles.inlay} />
        <text className={styles.mystery}>?</text>
      </g>
      <g className={styles.face} style={{ transitionDelay: `${(line + 3) * RIPPLE_MS}ms` }}>
        <rect {...SLAB} transform="translate(0 3) rotate(45)" className={styles.shadow} />
        <rect {...SLAB} className={styles.ivory} />
        {tile && <Glyph tile={tile} />}
      </g>
    </g>
  );
}

export function Racks({ scene }: { scene: Scene }) {
  return SEATS.flatMap((seat) =>
    scene.racks[seat].map((tile, line) => (
      <g
        key={lineName(seat, line)}
        transform={translate(tileSpot(seat, line))}
        data-tile={lineName(seat, line)}
      >
        <SightTile tile={tile} owner={scene.colors[seat]} line={line} />
      </g>
    )),
  );
}
