import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import { useGoToGame } from '../../ui/useGoToGame';

const withCode = (code: string) => ({ params: { path: { code } } });

export function fetchInvite(code: string) {
  return unwrap(api.GET('/invites/{code}', withCode(code)));
}

export function useAcceptInvite(code: string) {
  const goToGame = useGoToGame();
  return useMutation({
    mutationFn: async () => {
      await ensureIdentity();
      return unwrap(api.POST('/invites/{code}/accept', withCode(code)));
    },
    onSuccess: (game) => goToGame(game.id),
  });
}

export function useDeclineInvite(code: string) {
  return useMutation({
    mutationFn: () => unwrap(api.POST('/invites/{code}/decline', withCode(code))),
  });
}

export function useCancelInvite(code: string, onSuccess?: () => void) {
  return useMutation({
    mutationFn: () => unwrap(api.DELETE('/invites/{code}', withCode(code))),
    onSuccess,
  });
}
