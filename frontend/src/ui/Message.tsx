import type { ReactNode } from 'react';
import styles from './Message.module.css';

interface Props {
  title: string;
  children: ReactNode;
  actions: ReactNode;
}

/** A screen with one thing to say, and always a way on. */
export function Message({ title, children, actions }: Props) {
  return (
    <div className={styles.message}>
      <svg className={styles.tile} viewBox="0 0 80 80" aria-hidden="true">
        <rect x="12" y="12" width="56" height="56" rx="11" transform="rotate(45 40 40)" />
        <circle cx="40" cy="40" r="15" pathLength="24" />
      </svg>
      <h1>{title}</h1>
      <p>{children}</p>
      <div className={styles.actions}>{actions}</div>
    </div>
  );
}
