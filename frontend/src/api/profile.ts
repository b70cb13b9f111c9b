import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';

export const PROFILES_KEY = ['profile'];

export function profileQuery(username: string) {
  return queryOptions({
    queryKey: [...PROFILES_KEY, username.toLowerCase()],
    queryFn: () => unwrap(api.GET('/users/{username}', { params: { path: { username } } })),
  });
}

export function useProfile(username: string) {
  return useQuery(profileQuery(username));
}
