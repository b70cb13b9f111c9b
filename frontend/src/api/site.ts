import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';

export const siteQuery = {
  queryKey: ['site'],
  queryFn: () => unwrap(api.GET('/site')),
  staleTime: 60_000,
};

/** How the server is set up: where others reach it, and whom it lets in. */
export function useSite() {
  return useQuery(siteQuery);
}
