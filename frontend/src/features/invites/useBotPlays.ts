import { useQuery } from '@tanstack/react-query';
import { profileQuery } from '../../api/profile';
import { useSession } from '../../api/session';
import { typedUsername } from '../../api/users';
import type { SettingsForm } from './gameSettings';

/**
 * Whether the user is a bot, or the player whom a Challenge link named. A name that is typed is not
 * looked up at every key: the server says so if it is a bot's.
 */
export function useBotPlays(form: SettingsForm, linked: string | null): boolean {
  const { user } = useSession();
  const named = form.opponent === 'username' && typedUsername(form.username) === linked;
  const opponent = useQuery({ ...profileQuery(linked ?? ''), enabled: named }).data;
  return user?.bot === true || (named && opponent?.bot === true);
}
