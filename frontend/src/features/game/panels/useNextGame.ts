import { useMyActivity } from '../../../api/activity';
import { isYourTurn, type StartedGame } from '../../../api/games';
import type { GameSummary } from '../../../api/types';
import { byUrgency } from '../../clocks/byUrgency';

/** Once a slow game needs nothing more of the viewer, the most urgent game in which someone waits. */
export function useNextGame(game: StartedGame): GameSummary | undefined {
  const games = useMyActivity()?.games ?? [];
  if (!game.daysPerMove || !game.you || isYourTurn(game) || game.can.includes('ready')) return;
  return games
    .filter(
      ({ id, waitingForYou, computerLevel }) => id !== game.id && waitingForYou && !computerLevel,
    )
    .sort(byUrgency)[0];
}
