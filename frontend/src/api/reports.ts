import { useQuery } from '@tanstack/react-query';
import { useMayPoll } from './activity';
import { api, unwrap } from './client';
import { everyPage } from './pages';
import { useSession } from './session';

/** Every list that a host's action may change is kept under this key. */
export const HOST_LISTS = 'host-lists';
/** Reports get no socket updates. */
const REFRESH_MS = 30_000;

/** How many reports wait for this user: none, unless they are a host. */
export function useOpenReportCount(): number {
  const host = useSession().user?.host === true;
  const mayPoll = useMayPoll();
  const { data = 0 } = useQuery({
    queryKey: [HOST_LISTS, 'open-count'],
    queryFn: async () =>
      (await everyPage((query) => unwrap(api.GET('/host/reports', { params: { query } })))).length,
    enabled: host,
    refetchInterval: mayPoll && REFRESH_MS,
  });
  return host ? data : 0;
}
