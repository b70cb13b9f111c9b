import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { profileQuery } from '../../api/profile';
import { useSession } from '../../api/session';
import { useTimeout } from '../../ui/useTimeout';
import { namedOpponent, type SettingsForm } from './gameSettings';

const TYPING_PAUSE_MS = 250;

/** Whether the user or the named opponent is a bot. A name is looked up once typing pauses. */
export function useBotPlays(form: SettingsForm): boolean {
  const { user } = useSession();
  const name = namedOpponent(form);
  const [pausedAt, setPausedAt] = useState(name);
  useTimeout(() => setPausedAt(name), name === pausedAt ? null : TYPING_PAUSE_MS, name);
  const { data: opponent } = useQuery({
    ...profileQuery(name ?? ''),
    enabled: name !== null && name === pausedAt,
  });
  return user?.bot === true || opponent?.bot === true;
}
