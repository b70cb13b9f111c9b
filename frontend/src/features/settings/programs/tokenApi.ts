import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { usePages } from '../../../api/pages';
import { queryClient } from '../../../api/queryClient';
import type { TokenScope } from '../../../api/types';

const queryKey = ['tokens'];
const readAgain = () => queryClient.invalidateQueries({ queryKey });

export function useTokens() {
  return usePages(queryKey, () => unwrap(api.GET('/me/tokens')));
}

export function useCreateToken() {
  return useMutation({
    mutationFn: ({ name, scope }: { name: string; scope: TokenScope }) => {
      const scopes: TokenScope[] = scope === 'play' ? ['read', 'play'] : ['read'];
      return unwrap(api.POST('/me/tokens', { body: { name, scopes } }));
    },
    onSuccess: readAgain,
    // The secret is kept no longer than it is on screen.
    gcTime: 0,
  });
}

export function useRevokeToken(id: string) {
  return useMutation({
    mutationFn: () => unwrap(api.DELETE('/me/tokens/{id}', { params: { path: { id } } })),
    // If it is refused, another tab may have revoked it.
    onSettled: readAgain,
  });
}
