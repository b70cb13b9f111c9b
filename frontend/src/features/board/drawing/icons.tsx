import type { Color, Tile } from '../../../api/types';
import { Glyph } from './Glyph';
import styles from './pieces.module.css';
import { Stone } from './Stone';

interface IconProps {
  className?: string | undefined;
}

/** A stone to set beside text. It is as large as the text unless styled otherwise. */
export function StoneIcon({ color, className = '' }: IconProps & { color: Color }) {
  return (
    <svg viewBox="-26 -26 52 52" className={`${styles.icon} ${className}`} aria-hidden>
      <Stone color={color} />
    </svg>
  );
}

export function TileIcon({ tile, className = '' }: IconProps & { tile: Tile }) {
  return (
    <svg viewBox="-23 -23 46 46" className={`${styles.icon} ${className}`} aria-hidden>
      <Glyph tile={tile} />
    </svg>
  );
}
