import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { useIsBlocked } from '../api/blocks';
import { distinctDisplayName, formatRating } from '../api/format';
import type { Rating, User } from '../api/types';
import { hasRating, profilePath } from '../api/users';
import { BotMark } from './BotMark';
import styles from './PlayerName.module.css';

interface Props {
  user: User;
  /** Adds the rating, for a user who has one. */
  rating?: boolean;
  /** Leads to the profile, for a user who has one. */
  link?: boolean;
}

/**
 * The one place that shows a display name. Anyone can choose any, so it never appears without the
 * username. It can carry abuse, so it waits until the viewer is known not to block its owner.
 */
function Names({ user }: { user: User }) {
  const displayName = distinctDisplayName(user);
  const blocked = useIsBlocked(user);
  if (user.deleted)
    return (
      <i className={styles.gone}>
        <Trans>Deleted player</Trans>
      </i>
    );
  // Only the computer goes by its display name, which no username can imitate: it has a space.
  if (user.computer) return <span className={styles.name}>{displayName ?? user.username}</span>;
  if (!displayName || blocked !== false)
    return (
      <bdi className={styles.name} translate="no">
        {user.username}
      </bdi>
    );
  // The username leads, so that cutting a long name short never hides it.
  return (
    <span className={styles.name} translate="no">
      <bdi>{user.username}</bdi>{' '}
      <span className={styles.displayName}>
        <bdi>{displayName}</bdi>
      </span>
    </span>
  );
}

/** Today's rating, unless another is given. */
export function PlayerRating({
  user,
  rating = user.rating,
}: {
  user: User;
  rating?: Rating | null;
}) {
  if (!rating || !hasRating(user)) return null;
  return (
    <span className={styles.rating} title={rating.provisional ? t`Provisional rating` : t`Rating`}>
      {formatRating(rating)}
    </span>
  );
}

export function PlayerName({ user, rating, link }: Props) {
  return (
    <>
      {user.bot && !user.deleted && <BotMark />}
      {link && !user.deleted ? (
        <Link className={styles.link} to={profilePath(user.username)}>
          <Names user={user} />
        </Link>
      ) : (
        <Names user={user} />
      )}
      {rating && hasRating(user) && (
        <>
          {' '}
          <PlayerRating user={user} />
        </>
      )}
    </>
  );
}
