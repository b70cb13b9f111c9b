import { useMutation, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { queryClient } from '../../api/queryClient';

const named = (username: string) => ({ params: { path: { username } } });

export const BLOCKS_KEY = ['blocks'];

export function useIsBlocked(username: string): boolean | undefined {
  return useQuery({
    queryKey: [...BLOCKS_KEY, username],
    queryFn: () => unwrap(api.GET('/users/{username}', named(username))),
  }).data?.blockedByYou;
}

/** `mutate(true)` blocks the user and `mutate(false)` lifts that. */
export function useSetBlocked(username: string) {
  return useMutation({
    mutationFn: (blocked: boolean) =>
      unwrap(
        blocked
          ? api.PUT('/blocks/{username}', named(username))
          : api.DELETE('/blocks/{username}', named(username)),
      ),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: BLOCKS_KEY }),
  });
}
