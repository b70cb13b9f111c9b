import type { Share } from '../../api/types';
import { partyOf, versus } from '../game/words/party';

export function titleOf(share: Share): string {
  return share.title ?? versus(partyOf({ ...share, you: null }));
}

/** Turn 1 is the deal, and each later turn shows the board after the move before it. */
export function momentOf(turn: number): string {
  return turn === 1 ? 'the deal' : `move ${turn - 1}`;
}
