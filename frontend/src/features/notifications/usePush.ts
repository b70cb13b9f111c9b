import { useQuery } from '@tanstack/react-query';
import { useSession } from '../../api/session';
import { useSite } from '../../api/site';
import { checkPush } from './push';

export const PUSH_KEY = ['push'];

/** Whether push is on for this user on this device. */
export function usePush() {
  const { user } = useSession();
  const pushKey = useSite().data?.pushKey;
  return useQuery({
    queryKey: [...PUSH_KEY, user?.id],
    queryFn: () => checkPush(user?.id ?? '', pushKey ?? ''),
    enabled: user !== null && pushKey !== undefined,
  });
}
