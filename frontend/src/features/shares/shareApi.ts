import { useMutation, useQuery } from '@tanstack/react-query';
import { useMayPoll } from '../../api/activity';
import { api, hasCode, unwrap } from '../../api/client';
import { everyPage } from '../../api/pages';
import { queryClient } from '../../api/queryClient';
import type { Share } from '../../api/types';

/** Shares get no socket updates, so a round that is still in play is polled. */
const IN_PLAY_REFRESH_MS = 5000;

export type ShareDetails = Pick<Share, 'turnNumber' | 'visibility' | 'title' | 'description'>;

export const SHARE_LISTS = 'shares';

const shareKey = (code: string) => ['share', code];
const at = (code: string) => ({ params: { path: { code } } });

export function sharePath(code: string): string {
  return `/shared/${encodeURIComponent(code)}`;
}

export function useShare(code: string) {
  return useQuery({
    queryKey: shareKey(code),
    queryFn: () => unwrap(api.GET('/shares/{code}', at(code))),
  });
}

export function useSharedTurns(code: string) {
  const mayPoll = useMayPoll();
  return useQuery({
    queryKey: [...shareKey(code), 'turns'],
    queryFn: () =>
      everyPage((query) =>
        unwrap(api.GET('/shares/{code}/turns', { params: { path: { code }, query } })),
      ),
    staleTime: Infinity,
    refetchInterval: ({ state: { data, error } }) =>
      mayPoll &&
      data?.at(-1)?.status === 'active' &&
      !hasCode(error, 'shareRevoked') &&
      IN_PLAY_REFRESH_MS,
  });
}

export function sharedAnalysis(code: string) {
  return { key: shareKey(code), load: () => unwrap(api.GET('/shares/{code}/analysis', at(code))) };
}

function remember(share: Share) {
  queryClient.setQueryData(shareKey(share.code), share);
}

export function useCreateShare(gameId: string, roundNumber: number) {
  return useMutation({
    mutationFn: (details: ShareDetails) =>
      unwrap(api.POST('/shares', { body: { gameId, roundNumber, ...details } })),
    onSuccess: remember,
  });
}

export function useEditShare(code: string) {
  return useMutation({
    mutationFn: (body: ShareDetails) => unwrap(api.PATCH('/shares/{code}', { ...at(code), body })),
    onSuccess: remember,
  });
}

/** Writes the note on a turn, or removes it when given null. */
export function useSetNote(code: string) {
  return useMutation({
    mutationFn: ({ turn, text }: { turn: number; text: string | null }) => {
      const params = { path: { code, turn } };
      return unwrap(
        text === null
          ? api.DELETE('/shares/{code}/notes/{turn}', { params })
          : api.PUT('/shares/{code}/notes/{turn}', { params, body: { text } }),
      );
    },
    onSuccess: remember,
  });
}

export function useRevokeShare(code: string) {
  return useMutation({
    mutationFn: () => unwrap(api.DELETE('/shares/{code}', at(code))),
    onSuccess: () =>
      Promise.all([
        queryClient.resetQueries({ queryKey: shareKey(code) }),
        queryClient.invalidateQueries({ queryKey: [SHARE_LISTS] }),
      ]),
  });
}
