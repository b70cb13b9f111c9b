import type { TournamentPairing } from '../../../api/types';
import { hasPlayer, knownStandings, winnerOf, type Live } from '../live';

/** A place in the bracket. Until it is paired, it has only those who are known to have reached it. */
interface Slot {
  pairing: TournamentPairing | undefined;
  players: [upper: string | null, lower: string | null];
}

/** The winner, or else the higher seed. Null while that is open, or the frame does not tell. */
function goesOn(live: Live, pairing: TournamentPairing): string | null {
  if (!pairing.finished) return null;
  if (pairing.winner) return winnerOf(pairing);
  const players = [pairing.player1, pairing.player2 ?? ''];
  const later = live.pairings.filter(({ stage }) => stage > pairing.stage);
  const paired = players.find((name) => later.some((one) => hasPlayer(one, name)));
  if (paired) return paired;
  const both = knownStandings(live)
    .filter(({ user }) => players.includes(user.username))
    .sort((one, other) => Number(one.removed) - Number(other.removed) || one.seed - other.seed);
  return both.length === 2 ? (both[0]?.user.username ?? null) : null;
}

export function isKnockedOut(live: Live, username: string): boolean {
  return live.pairings.some(
    (one) => hasPlayer(one, username) && (goesOn(live, one) ?? username) !== username,
  );
}

/** Every stage up to the final, each from the top down. */
export function bracketOf(live: Live): Slot[][] {
  const count = live.tournament.stageCount ?? 0;
  const stages: Slot[][] = [];
  for (let stage = 1; stage <= count; stage++) {
    const pairings = live.pairings.filter((one) => one.stage === stage);
    const arrivals = stages.at(-1)?.map(({ pairing }) => pairing && goesOn(live, pairing)) ?? [];
    stages.push(
      Array.from({ length: 2 ** (count - stage) }, (_, index): Slot => {
        const pairing = pairings[index];
        const [upper = null, lower = null] = arrivals.slice(2 * index);
        if (!pairing) return { pairing, players: [upper, lower] };
        // Blue comes first in a pairing, whichever half of the bracket they came from.
        const { player1, player2 } = pairing;
        return { pairing, players: lower === player1 ? [player2, player1] : [player1, player2] };
      }),
    );
  }
  return stages;
}
