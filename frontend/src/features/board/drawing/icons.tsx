import type { Color, Tile } from '../../../api/types';
import { classNames } from '../../../ui/classNames';
import { Glyph } from './Glyph';
import styles from './pieces.module.css';
import { Stone } from './Stone';

interface IconProps {
  className?: string | undefined;
}

interface StoneProps extends IconProps {
  color: Color;
  /** As tall as a line, instead of its letters. */
  large?: boolean;
}

/** A stone to set beside text. */
export function StoneIcon({ color, large, className }: StoneProps) {
  return (
    <svg
      viewBox="-26 -26 52 52"
      className={classNames(styles.icon, large && styles.large, className)}
      aria-hidden
    >
      <Stone color={color} />
    </svg>
  );
}

export function TileIcon({ tile, className }: IconProps & { tile: Tile }) {
  return (
    <svg viewBox="-23 -23 46 46" className={classNames(styles.icon, className)} aria-hidden>
      <Glyph tile={tile} />
    </svg>
  );
}
