import { useMyActivity } from '../../api/activity';
import { PROFILES_KEY } from '../../api/profile';
import { queryClient } from '../../api/queryClient';
import { useChange } from '../../ui/useChange';

const CHANGED_BY_A_RESULT = [
  PROFILES_KEY,
  ['history'],
  ['ratings'],
  ['leaderboard'],
  ['opponents'],
];

/** When one of the user's games ends, reads again whatever its result has changed. */
export function useFreshResults(): void {
  useChange(useMyActivity()?.games, (now, before) => {
    if (before.every(({ id }) => now.some((game) => game.id === id))) return;
    for (const queryKey of CHANGED_BY_A_RESULT) void queryClient.invalidateQueries({ queryKey });
  });
}
