import { useMyActivity } from '../../api/activity';

/** The user's started, unfinished games. A pending one is shown as its invite instead. */
export function useGamesUnderWay() {
  return useMyActivity()?.games.filter((game) => game.status !== 'pending');
}
