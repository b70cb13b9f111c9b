import type { StartedGame } from '../../../api/games';
import type { Seat, User } from '../../../api/types';

/** Who is at the table, and which of them the words are addressed to. */
export interface Party {
  you: Seat | null;
  names: Record<Seat, string>;
}

/** What to call a player in a sentence. */
export function nameOf({ username, computer, deleted }: User): string {
  if (computer) return 'Computer';
  return deleted ? 'Deleted player' : username;
}

export function partyOf(game: Pick<StartedGame, 'you' | 'player1' | 'player2'>): Party {
  return {
    you: game.you,
    names: { player1: nameOf(game.player1), player2: nameOf(game.player2) },
  };
}

/** A player at the start of a sentence. */
export function subject({ you, names }: Party, seat: Seat): string {
  return seat === you ? 'You' : names[seat];
}

export function versus({ names }: Party): string {
  return `${names.player1} against ${names.player2}`;
}
