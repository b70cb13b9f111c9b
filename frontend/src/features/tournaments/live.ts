import type {
  FrameOf,
  Me,
  Tournament,
  TournamentPairing,
  TournamentStanding,
} from '../../api/types';

/** A tournament with the top of its standings and its pairings. */
export type Live = FrameOf<'tournament'>;

export function isUnfinished({ status }: Tournament): boolean {
  return status === 'scheduled' || status === 'running';
}

export function mayOrganise({ organiser }: Tournament, user: Me | null): boolean {
  return user !== null && (user.host || user.id === organiser.id);
}

/** The first few, and the viewer's own wherever it is. */
export function knownStandings({ standings, yourStanding }: Live): TournamentStanding[] {
  const isFurtherDown = yourStanding && yourStanding.rank > standings.length;
  return isFurtherDown ? [...standings, yourStanding] : standings;
}

export function hasPlayer({ player1, player2 }: TournamentPairing, username: string): boolean {
  return player1 === username || player2 === username;
}

export function winnerOf(pairing: TournamentPairing): string | null {
  return pairing.winner && pairing[pairing.winner];
}

export function isBotIn(pairings: TournamentPairing[], username: string): boolean {
  return pairings.some(
    ({ player1, player2, bots }) =>
      (bots.player1 && player1 === username) || (bots.player2 && player2 === username),
  );
}
