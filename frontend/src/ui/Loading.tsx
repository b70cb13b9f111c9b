import styles from './Loading.module.css';

export function Loading({ label = 'Loading…' }: { label?: string }) {
  return (
    <div className={styles.loading} role="status">
      <Pulse />
      {label}
    </div>
  );
}

/** Three stones that take turns, for a wait of unknown length. */
export function Pulse() {
  return (
    <span className={styles.pulse} aria-hidden="true">
      <span />
      <span />
      <span />
    </span>
  );
}
