import styles from './UnreadCount.module.css';

export function UnreadCount({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span className={styles.count}>
      {count}
      <span className="visually-hidden"> unread</span>
    </span>
  );
}
