import type { Move } from '../../../api/types';
import { lineName, pointName, TILE_NAMES } from '../../board/state/names';
import type { Scene } from '../../board/state/scene';

/** What a player did, to follow their name. */
export function describeMove({ action, timedOut }: Move, racks: Scene['racks']): string {
  switch (action.type) {
    case 'cast':
      return `cast on ${pointName(action.position)}`;
    case 'transfer':
      return `moved ${pointName(action.fromPosition)} to ${pointName(action.toPosition)}`;
    case 'recover':
      return `took back ${pointName(action.fromPosition)}`;
    case 'reveal': {
      const tile = racks[action.targetPlayer][action.sightLineIndex];
      const line = lineName(action.targetPlayer, action.sightLineIndex);
      return `revealed line ${line}${tile ? `: ${TILE_NAMES[tile]}` : ''}`;
    }
    case 'swap':
      return `swapped ${pointName(action.ownStonePosition)} with ${pointName(action.opponentStonePosition)}`;
    case 'endRound':
      return timedOut ? 'ran out of time' : 'ended the round';
  }
}
