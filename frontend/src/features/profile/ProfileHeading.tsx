import { useSession } from '../../api/session';
import type { Profile } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { PlayerName } from '../../ui/PlayerName';
import { Presence } from '../../ui/Presence';
import { RelativeTime } from '../../ui/RelativeTime';
import { PlayComputerButton } from '../computer/PlayComputerButton';
import { PlayerActions } from '../moderation/PlayerActions';
import styles from './ProfileHeading.module.css';

function Actions({ profile }: { profile: Profile }) {
  const { user } = useSession();
  if (profile.computerLevel) {
    return (
      <PlayComputerButton variant="primary" level={profile.computerLevel}>
        Play a game
      </PlayComputerButton>
    );
  }
  if (user?.id === profile.id) return <ButtonLink to="/account">Edit account</ButtonLink>;
  return (
    <>
      {!profile.blockedByYou && (
        <ButtonLink variant="primary" to={`/new?username=${profile.username}`}>
          Invite to a game
        </ButtonLink>
      )}
      <PlayerActions user={profile} />
    </>
  );
}

export function ProfileHeading({ profile }: { profile: Profile }) {
  return (
    <div className={styles.heading}>
      <div className={styles.who}>
        <h1>
          <PlayerName user={profile} />
        </h1>
        {profile.computerLevel ? (
          <p>Always ready to play. It sees only its own tiles, like any player.</p>
        ) : (
          <p>
            {profile.guest ? 'A guest, first seen' : 'Joined'}{' '}
            <RelativeTime time={profile.createdAt} /> <Presence user={profile} />
          </p>
        )}
        {profile.blockedByYou && <p>You have blocked this player.</p>}
      </div>
      <div className={styles.actions}>
        <Actions profile={profile} />
      </div>
    </div>
  );
}
