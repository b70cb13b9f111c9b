import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';
import { useSession } from './session';

export const DEFAULT_SITE_NAME = 'Sneaky Town';

export const SITE_QUERY = queryOptions({
  queryKey: ['site'],
  queryFn: () => unwrap(api.GET('/site')),
  staleTime: 60_000,
  meta: { sameForEveryone: true },
});

/** How the server is set up: where others reach it, and whom it lets in. */
export function useSite() {
  return useQuery(SITE_QUERY);
}

export function useSiteName(): string {
  return useSite().data?.name ?? DEFAULT_SITE_NAME;
}

/** Whom the server lets in. It is taken to be open until it says otherwise. */
export function useAccess() {
  const { guests = true, signUps = true } = useSite().data ?? {};
  const { user, loading } = useSession();
  return { guests, signUps, mustSignIn: !guests && !user && !loading };
}
