import { t } from '@lingui/core/macro';
import { markedName } from '../../../api/format';
import type { StartedGame } from '../../../api/games';
import { otherColor } from '../../../api/seats';
import type { Color, Seat, User } from '../../../api/types';
import { colorTitle } from '../../board/state/words';

/** The players' names, and the viewer's seat if the viewer is one of them. */
export interface Party {
  you: Seat | null;
  names: Record<Seat, string>;
}

/** What to call a player in a sentence. */
export function nameOf({ username, bot, computer, deleted }: User): string {
  if (computer) return t`Computer`;
  return deleted ? t`Deleted player` : markedName({ username, bot });
}

export function partyOf(game: Pick<StartedGame, 'you' | 'player1' | 'player2'>): Party {
  return {
    you: game.you,
    names: { player1: nameOf(game.player1), player2: nameOf(game.player2) },
  };
}

/** The viewer as player 1, against someone who is known only by their colour. */
export function practiceParty(yourColor: Color): Party {
  return { you: 'player1', names: { player1: t`You`, player2: colorTitle(otherColor(yourColor)) } };
}

/** A player as a label. Never put it in a sentence: "you" and a name need a message each. */
export function playerLabel({ you, names }: Party, seat: Seat): string {
  return seat === you ? t`You` : names[seat];
}

export function versus({ names }: Party): string {
  const { player1, player2 } = names;
  return t`${player1} against ${player2}`;
}
