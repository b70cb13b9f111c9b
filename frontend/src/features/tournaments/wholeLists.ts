import { api, unwrap } from '../../api/client';
import { usePages } from '../../api/pages';

// A frame holds only the top of each list. These read the rest when asked, and are not live.

export function useAllStandings(id: string) {
  return usePages(['tournament-standings', id], (cursor) =>
    unwrap(api.GET('/tournaments/{id}/standings', { params: { path: { id }, query: { cursor } } })),
  );
}

export function useAllPairings(id: string) {
  return usePages(['tournament-pairings', id], (cursor) =>
    unwrap(api.GET('/tournaments/{id}/pairings', { params: { path: { id }, query: { cursor } } })),
  );
}
