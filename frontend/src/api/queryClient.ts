import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './client';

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
