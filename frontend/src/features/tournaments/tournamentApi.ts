import { useMutation, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { queryClient } from '../../api/queryClient';
import { ensureIdentity } from '../../api/session';
import { TOURNAMENT_LISTS_KEY } from '../../api/tournaments';
import type { Tournament, TournamentRequest } from '../../api/types';

const keyOf = (id: string) => ['tournament', id];
const withId = (id: string) => ({ params: { path: { id } } });

/** As it was last read or written, which is not live. */
export function useTournament(id: string) {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => unwrap(api.GET('/tournaments/{id}', withId(id))),
  });
}

/** A write, whose answer is shown at once. */
function useWrite<Wish = void>(write: (wish: Wish) => Promise<Tournament>) {
  return useMutation({
    mutationFn: write,
    async onSuccess(tournament) {
      const queryKey = keyOf(tournament.id);
      // A read that began before the write would undo it.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, tournament);
      void queryClient.invalidateQueries({ queryKey: TOURNAMENT_LISTS_KEY });
    },
  });
}

/** `mutate(true)` joins, as a new guest if need be, and `mutate(false)` withdraws. */
export function useEntry(id: string) {
  return useWrite(async (entered: boolean) => {
    if (!entered) return unwrap(api.POST('/tournaments/{id}/withdraw', withId(id)));
    await ensureIdentity();
    return unwrap(api.POST('/tournaments/{id}/join', withId(id)));
  });
}

/** With no id, it makes a new tournament. */
export function useSavePlan(id: string | undefined) {
  return useWrite((body: TournamentRequest) =>
    unwrap(
      id
        ? api.PUT('/tournaments/{id}', { ...withId(id), body })
        : api.POST('/tournaments', { body }),
    ),
  );
}

export function useStart(id: string) {
  return useWrite(() => unwrap(api.POST('/tournaments/{id}/start', withId(id))));
}

export function useCancel(id: string) {
  return useWrite(() => unwrap(api.POST('/tournaments/{id}/cancel', withId(id))));
}

export function useRemoveEntrant(id: string) {
  return useWrite((username: string) =>
    unwrap(
      api.DELETE('/tournaments/{id}/entrants/{username}', { params: { path: { id, username } } }),
    ),
  );
}
