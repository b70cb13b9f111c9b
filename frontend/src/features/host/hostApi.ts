import { queryOptions, useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { PROFILES_KEY } from '../../api/profile';
import { queryClient } from '../../api/queryClient';
import { HOST_LISTS } from '../../api/reports';
import type { Measures } from '../../api/types';
import { SHARE_LISTS } from '../shares/shareApi';

const memberKey = (username: string) => ['member', username.toLowerCase()];

/** Call it after a refusal too, which may mean that another host acted first. */
export function readListsAgain() {
  return Promise.all(
    [[HOST_LISTS], [SHARE_LISTS], PROFILES_KEY].map((queryKey) =>
      queryClient.invalidateQueries({ queryKey }),
    ),
  );
}

export function memberPath(username: string): string {
  return `/host/people/${encodeURIComponent(username)}`;
}

export function memberQuery(username: string) {
  return queryOptions({
    queryKey: memberKey(username),
    queryFn: () => unwrap(api.GET('/host/users/{username}', { params: { path: { username } } })),
  });
}

export function useTakeMeasures(username: string) {
  return useMutation({
    mutationFn: (body: Measures) =>
      unwrap(api.PATCH('/host/users/{username}', { params: { path: { username } }, body })),
    onSuccess: (member) => {
      // Both, since the username may be a new one.
      for (const name of [username, member.user.username])
        queryClient.setQueryData(memberKey(name), member);
    },
    onSettled: readListsAgain,
  });
}
