import { useSession } from './session';
import { useTopic } from './socket';

/** The user's invites, queue entry and unfinished games, live; undefined with no identity. */
export function useMyActivity() {
  return useTopic(useSession().user ? 'me' : null).frame;
}

/** Any request counts as a sign of life, so polling would hold an opponent in a deserted game. */
export function useMayPoll(): boolean {
  return !useMyActivity()?.games.some((game) => game.timeControl && game.status !== 'pending');
}
