import { useId } from 'react';
import type { Color } from '../../../api/types';
import styles from './pieces.module.css';

/** Blue is round with a ring, and brown is cut like a diamond, so neither needs its colour. */
const CUTS = {
  blue: {
    outline: 'M0 -23A23 23 0 0 1 0 23A23 23 0 0 1 0 -23Z',
    mark: 'M0 -7.5A7.5 7.5 0 0 1 0 7.5A7.5 7.5 0 0 1 0 -7.5Z',
    shades: ['#79b2ec', '#2b6cb8', '#17437c'],
  },
  brown: {
    outline: 'M-10 -20Q0 -30 10 -20L20 -10Q30 0 20 10L10 20Q0 30 -10 20L-20 10Q-30 0 -20 -10Z',
    mark: 'M0 -8.5L8.5 0L0 8.5L-8.5 0Z',
    shades: ['#d59a62', '#92501f', '#5a2c0e'],
  },
};

/** A stone centred on the origin, about 50 units across. */
export function Stone({ color }: { color: Color }) {
  const gradientId = useId();
  const { outline, mark, shades } = CUTS[color];
  return (
    <g>
      <radialGradient id={gradientId} cx="36%" cy="28%" r="80%">
        {shades.map((shade, n) => (
          <stop key={shade} offset={n / 2} stopColor={shade} />
        ))}
      </radialGradient>
      <path d={outline} className={styles.stoneShadow} />
      <path d={outline} className={styles.stoneBody} fill={`url(#${gradientId})`} />
      <path d={mark} className={styles.stoneMark} />
    </g>
  );
}
