import { skipToken, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { hasPlayer, winnerOf, type Live } from './live';

/** Whether the viewer is out for a no-show. Only their last game knows how it ended. */
export function useMissedFirstMove({ yourStanding, pairings }: Live): boolean {
  const username = yourStanding?.withdrawn ? yourStanding.user.username : '';
  const last = pairings.findLast((one) => one.gameId && one.finished && hasPlayer(one, username));
  const id = last && winnerOf(last) !== username ? last.gameId : null;
  const { data } = useQuery({
    queryKey: ['ended-game', id],
    queryFn: id ? () => unwrap(api.GET('/games/{id}', { params: { path: { id } } })) : skipToken,
    staleTime: Infinity,
  });
  return data?.endReason === 'noShow';
}
