import { expect, test } from 'vitest';
import type { Seat, TournamentPairing } from '../../../api/types';
import type { Live } from '../live';
import { bracketOf, isKnockedOut } from './knockout';

const pairing = (stage: number, player1: string, player2: string | null, winner?: Seat | null) =>
  ({
    stage,
    player1,
    player2,
    finished: winner !== undefined,
    winner: winner ?? null,
  }) as TournamentPairing;

function knockout(seeded: string[], ...pairings: TournamentPairing[]) {
  const standings = seeded.map((username, index) => ({
    user: { username },
    seed: index + 1,
    removed: false,
  }));
  return { tournament: { stageCount: 2 }, standings, yourStanding: null, pairings } as Live;
}

const finalOf = (live: Live) => bracketOf(live)[1]?.map(({ players }) => players);
const BYE = pairing(1, 'Al', null, 'player1');

test('a stage that is not paired yet shows who has reached it', () => {
  const live = knockout([], BYE, pairing(1, 'Bo', 'Cy'));
  expect(finalOf(live)).toEqual([['Al', null]]);
  expect(isKnockedOut(live, 'Cy')).toBe(false);
});

test('each player stays on their own side, whoever is blue', () => {
  const live = knockout([], BYE, pairing(1, 'Bo', 'Cy', 'player2'), pairing(2, 'Cy', 'Al'));
  expect(finalOf(live)).toEqual([['Al', 'Cy']]);
  expect(['Al', 'Bo', 'Cy'].filter((name) => isKnockedOut(live, name))).toEqual(['Bo']);
});

test('if neither came, the higher seed goes on, once it is known who that is', () => {
  const neither = pairing(1, 'Cy', 'Bo', null);
  expect(finalOf(knockout(['Al', 'Bo', 'Cy'], BYE, neither))).toEqual([['Al', 'Bo']]);
  expect(finalOf(knockout(['Al', 'Cy'], BYE, neither))).toEqual([['Al', null]]);
  expect(isKnockedOut(knockout([], BYE, neither, pairing(2, 'Al', 'Bo')), 'Cy')).toBe(true);
});
