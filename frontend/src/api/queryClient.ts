import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './client';
import { connection } from './socket';

function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

// `navigator.onLine` knows nothing of a server on this machine, so requests are always tried.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && mayPass(error) },
    mutations: { networkMode: 'always' },
  },
});

/** Fetches again, once the socket is back, whatever on screen failed for want of a server. */
export function refetchAfterOutages(): void {
  connection.subscribe(() => {
    if (connection.get() !== 'online') return;
    void queryClient.refetchQueries({
      type: 'active',
      predicate: ({ state }) => mayPass(state.error),
    });
  });
}
