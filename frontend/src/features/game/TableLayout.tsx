import type { ComponentProps, ReactNode } from 'react';
import styles from './TableLayout.module.css';

interface Props extends ComponentProps<'div'> {
  players: ReactNode;
  hint: ReactNode;
  board: ReactNode;
}

/** The players over the board, and the panels beside it or, on a phone, below. */
export function TableLayout({ players, hint, board, children, ...rest }: Props) {
  return (
    <div className={styles.table} {...rest}>
      <div className={styles.play}>
        <div className={styles.players}>{players}</div>
        <div className={styles.hint}>{hint}</div>
        {board}
      </div>
      <div className={styles.panels}>{children}</div>
    </div>
  );
}
