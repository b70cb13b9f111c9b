import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { usePages } from '../../api/pages';
import { PROFILES_KEY } from '../../api/profile';
import { queryClient } from '../../api/queryClient';

const BLOCKS_KEY = ['blocks'];

export function useBlockedUsers() {
  return usePages(BLOCKS_KEY, (cursor) =>
    unwrap(api.GET('/blocks', { params: { query: { cursor } } })),
  );
}

/** `mutate(true)` blocks the user and `mutate(false)` lifts that. */
export function useSetBlocked(username: string) {
  const named = { params: { path: { username } } };
  return useMutation({
    mutationFn: (blocked: boolean) =>
      unwrap(
        blocked ? api.PUT('/blocks/{username}', named) : api.DELETE('/blocks/{username}', named),
      ),
    onSuccess: () =>
      Promise.all(
        [BLOCKS_KEY, PROFILES_KEY].map((queryKey) => queryClient.invalidateQueries({ queryKey })),
      ),
  });
}
