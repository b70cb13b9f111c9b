import { distinctDisplayName } from '../api/format';
import type { User } from '../api/types';
import styles from './PlayerName.module.css';

/** Anyone can choose any display name, so it never appears without the username. */
export function PlayerName({ user }: { user: User }) {
  const displayName = distinctDisplayName(user);
  if (!displayName) return <bdi className={styles.name}>{user.username}</bdi>;
  // The username leads, so that cutting a long name short never hides it.
  return (
    <span className={styles.name}>
      <bdi>{user.username}</bdi>{' '}
      <span className={styles.displayName}>
        <bdi>{displayName}</bdi>
      </span>
    </span>
  );
}
