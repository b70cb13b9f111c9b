import styles from './Badge.module.css';

/** A count that asks for attention; nothing at zero. Only a screen reader says its `meaning`. */
export function Badge({ count, meaning }: { count: number; meaning: string }) {
  if (count === 0) return null;
  return (
    <span className={styles.badge}>
      {count}
      <span className="visually-hidden"> {meaning}</span>
    </span>
  );
}
