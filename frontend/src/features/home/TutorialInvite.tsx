import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { useSession } from '../../api/session';
import { Icon } from '../../ui/Icon';
import { createPreference } from '../../ui/preference';
import { TileIcon } from '../board/drawing/icons';
import styles from './TutorialInvite.module.css';

// Kept on the device, so that Home need not wait for the session and then shift under a finger.
const hasPlayed = createPreference('has-played', ['no', 'yes']);

/** The way into the tutorial, for someone who has not played here yet. */
export function TutorialInvite() {
  const { user } = useSession();
  const [newcomer] = useState(() => !user && hasPlayed.get() === 'no');
  useEffect(() => {
    if (user) hasPlayed.set('yes');
  }, [user]);

  if (!newcomer) return null;
  return (
    <Link to="/learn" className={styles.invite}>
      <TileIcon tile="flower" className={styles.flower} />
      <span>
        <strong>New here? Learn by playing</strong> <small>Five minutes, on the real board</small>
      </span>
      <Icon name="arrow" />
    </Link>
  );
}
