import { usePresence } from '../api/presence';
import type { User } from '../api/types';
import styles from './Presence.module.css';

/** Whether a person has the app open. */
export function Presence({ user }: { user: User }) {
  const online = usePresence(user.computer || user.deleted ? null : user.id);
  if (online === undefined) return null;
  return (
    <span className={online ? styles.online : styles.offline}>{online ? 'online' : 'offline'}</span>
  );
}
