import { expect, test } from 'vitest';
import type { AppNotification } from '../../api/types';
import { describe, destinationOf } from './describe';

const TURN: AppNotification = {
  id: 'n',
  kind: 'yourTurn',
  gameId: 'g',
  read: false,
  createdAt: '2030-01-01T00:00:00Z',
  opponent: 'Bo',
  opponentIsBot: false,
  inviteCode: null,
  reminder: false,
  tournamentId: null,
  tournamentName: null,
};

test.each([
  [{}, 'Your turn against Bo', '/games/g'],
  [{ opponentIsBot: true }, 'Your turn against Bo (bot)', '/games/g'],
  [{ reminder: true }, 'Time is running out against Bo', '/games/g'],
  [{ kind: 'invite', inviteCode: 'ABCD2345' }, 'Bo invites you to play', '/invite/ABCD2345'],
  [{ kind: 'rematch' }, 'Bo offers a rematch', '/games/g'],
  [{ kind: 'gameOver', opponent: null }, 'Your game against Deleted player is over', '/games/g'],
  [
    { kind: 'tournament', gameId: null, tournamentId: 't', tournamentName: 'Cup' },
    'Your tournament starts soon: Cup',
    '/tournaments/t',
  ],
] as const)('%o says "%s" and leads to %s', (change, words, path) => {
  expect(describe({ ...TURN, ...change })).toBe(words);
  expect(destinationOf({ ...TURN, ...change })).toBe(path);
});
