import { MutationCache, QueryClient } from '@tanstack/react-query';
import { ApiError, hasCode } from './client';
import { connection } from './socket';

function isTransient(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

// Always send requests: a server on localhost is reachable even when the browser says it is offline.
export const queryClient: QueryClient = new QueryClient({
  mutationCache: new MutationCache({
    // The write may have been done, and then nothing that was read before it can be trusted.
    onError(error) {
      if (hasCode(error, 'unanswered')) void queryClient.invalidateQueries();
    },
  }),
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && isTransient(error),
    },
    mutations: { networkMode: 'always' },
  },
});

/** When the socket reconnects, retries the on-screen queries that failed during the outage. */
export function refetchAfterOutages(): void {
  connection.subscribe(() => {
    if (connection.get() !== 'online') return;
    void queryClient.refetchQueries({
      type: 'active',
      predicate: ({ state }) => isTransient(state.error),
    });
  });
}
