import type { Me } from '../../api/types';
import { hasPlayer, type Live } from './live';
import { isKnockedOut } from './picture/knockout';

export type Situation =
  | 'mayJoin'
  | 'needsAccount'
  | 'notForBots'
  | 'closed'
  | 'removed'
  | 'knockedOut'
  | 'withdrawn'
  | 'entered'
  | 'playing'
  | 'bye'
  | 'waiting';

interface Viewer {
  user: Me | null;
  mustSignIn: boolean;
  /** They have a game in play in this tournament. */
  playing: boolean;
}

/** Where the viewer stands in an unfinished tournament. */
export function situationOf(live: Live, { user, mustSignIn, playing }: Viewer): Situation {
  const { you, status, stage, format, rated, allowBots, openToEntries } = live.tournament;
  if (!you || !user) {
    if (!openToEntries) return 'closed';
    if (user?.bot && !allowBots) return 'notForBots';
    return mustSignIn || (rated && user?.guest !== false) ? 'needsAccount' : 'mayJoin';
  }
  if (you === 'removed') return 'removed';
  if (format === 'knockout' && isKnockedOut(live, user.username)) return 'knockedOut';
  if (you === 'withdrawn') return 'withdrawn';
  if (status === 'scheduled') return 'entered';
  if (playing) return 'playing';
  const hasBye = live.pairings.some(
    (one) => one.stage === stage && one.player2 === null && hasPlayer(one, user.username),
  );
  return hasBye ? 'bye' : 'waiting';
}
