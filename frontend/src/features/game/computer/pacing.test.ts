import { expect, test } from 'vitest';
import type { StartedGame } from '../../../api/games';
import type { Round } from '../../../api/types';
import { pauseBefore, whileThinking } from './pacing';

const TIMED = { startingSeconds: 60, incrementSeconds: 0, betweenRoundSeconds: 30 };

/** A game against the computer on a turn of round 1, which the person opened. */
function onTurn(turnNumber: number, round: Partial<Round> = {}, game: Partial<StartedGame> = {}) {
  const [last, next] = turnNumber % 2 === 0 ? ['player1', 'player2'] : ['player2', 'player1'];
  return {
    computerLevel: 'easy',
    timeControl: null,
    ...game,
    round: {
      roundNumber: 1,
      turnNumber,
      currentTurnPlayer: next,
      lastMove: turnNumber > 1 ? { player: last } : null,
      ...round,
    },
  } as StartedGame;
}

test('only a new move by the computer is held back', () => {
  expect(pauseBefore(onTurn(3), onTurn(2))).toBeGreaterThan(500);
  expect(pauseBefore(onTurn(2), onTurn(1))).toBe(0);
  expect(pauseBefore(onTurn(3), onTurn(3))).toBe(0);
  expect(pauseBefore(onTurn(3, {}, { computerLevel: null }), onTurn(2))).toBe(0);
});

test('the pause costs a running clock little, and a low one nothing', () => {
  const withSeconds = (player1: number) =>
    onTurn(3, { timeRemaining: { player1, player2: 60 } }, { timeControl: TIMED });
  expect(pauseBefore(withSeconds(50), onTurn(2))).toBe(300);
  expect(pauseBefore(withSeconds(9), onTurn(2))).toBe(0);
});

test('a reply that overtakes a reveal shows that tile, and none that the reply turned', () => {
  const ended = onTurn(3, {
    player2SightTiles: ['void', 'flower', 'blueSun', 'void', 'brownSun'],
    revealedSightTiles: { player1: [], player2: [false, true, false, false, false] },
  });
  expect(whileThinking(ended, onTurn(1)).round).toMatchObject({
    turnNumber: 1,
    currentTurnPlayer: 'player2',
    player2SightTiles: [null, 'flower', null, null, null],
  });
});
