import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';
import { useSession } from './session';

export const PUZZLES_KEY = ['puzzles'];

export function usePuzzle(which: number | 'today') {
  return useQuery({
    queryKey: [...PUZZLES_KEY, which],
    queryFn: () =>
      which === 'today'
        ? unwrap(api.GET('/puzzles/today'))
        : unwrap(api.GET('/puzzles/{number}', { params: { path: { number: which } } })),
  });
}

/** The user's streak and count of puzzles. Undefined for a visitor, and until it has come. */
export function usePuzzleProgress() {
  const { user } = useSession();
  return useQuery({
    queryKey: [...PUZZLES_KEY, 'progress'],
    queryFn: () => unwrap(api.GET('/me/puzzles')),
    enabled: user !== null,
  }).data;
}
