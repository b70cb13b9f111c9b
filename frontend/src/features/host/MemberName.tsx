import { Link } from 'react-router';
import type { User } from '../../api/types';
import { PlayerName } from '../../ui/PlayerName';
import { memberPath } from './hostApi';

/** A name that leads to the host's page about that user. */
export function MemberName({ user }: { user: User }) {
  const name = <PlayerName user={user} />;
  return user.deleted || user.computer ? name : <Link to={memberPath(user.username)}>{name}</Link>;
}
