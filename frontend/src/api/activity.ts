import { useSession } from './session';
import { useTopic } from './socket';

/** The user's invites, queue entry and unfinished games, live; undefined with no identity. */
export function useMyActivity() {
  return useTopic(useSession().user ? 'me' : null).frame;
}

/** False in a timed game: polls would count as presence, and stop an opponent from claiming it. */
export function useMayPoll(): boolean {
  return !useMyActivity()?.games.some((game) => game.timeControl && game.status !== 'pending');
}
