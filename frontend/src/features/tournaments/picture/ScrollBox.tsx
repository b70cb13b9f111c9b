import type { ReactNode } from 'react';
import styles from './ScrollBox.module.css';

/** For a picture that can be larger than the screen. It takes the focus, so that arrow keys move it. */
export function ScrollBox({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.box} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
