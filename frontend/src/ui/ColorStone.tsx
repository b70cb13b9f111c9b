import type { Color } from '../api/types';
import { classNames } from './classNames';
import styles from './ColorStone.module.css';

/** A stone the size of the text. Blue is round and brown a diamond, as on the board. */
export function ColorStone({ color }: { color: Color }) {
  return <span className={classNames(styles.stone, styles[color])} aria-hidden="true" />;
}
