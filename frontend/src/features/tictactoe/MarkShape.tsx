import { classNames } from '../../ui/classNames';
import type { Mark } from './boardText';
import styles from './MarkShape.module.css';

export function MarkShape({ mark, className }: { mark: Mark; className?: string }) {
  return (
    <svg
      className={classNames(styles.mark, mark === 'X' ? styles.x : styles.o, className)}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      {mark === 'X' ? <path d="M8 8l24 24M32 8L8 32" /> : <circle cx="20" cy="20" r="14" />}
    </svg>
  );
}
