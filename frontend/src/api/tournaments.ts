import { useMayPoll } from './activity';
import { api, unwrap } from './client';
import { usePages } from './pages';

export const TOURNAMENT_LISTS_KEY = ['tournaments'];

const REFRESH_MS = 20_000;

const LISTS = {
  unfinished: { status: 'scheduled,running' },
  past: { status: 'finished,cancelled', limit: 10 },
};

/** The unfinished by their start, or the past with the latest first. */
export function useTournaments(list: keyof typeof LISTS) {
  return usePages(
    [...TOURNAMENT_LISTS_KEY, list],
    (cursor) => unwrap(api.GET('/tournaments', { params: { query: { ...LISTS[list], cursor } } })),
    { refetchInterval: useMayPoll() && REFRESH_MS },
  );
}
