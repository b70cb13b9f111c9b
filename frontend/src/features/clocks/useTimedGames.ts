import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { gamePath } from '../../api/games';

/** The user's games in which a clock is running, theirs or the other player's. */
export function useTimedGames() {
  const games = useMyActivity()?.games ?? [];
  return games.filter(({ timeControl, status }) => timeControl && status !== 'pending');
}

/** Whether the screen is that of one of those games. */
export function useIsOnTheClock(): boolean {
  const { pathname } = useLocation();
  return useTimedGames().some(({ id }) => gamePath(id) === pathname);
}
