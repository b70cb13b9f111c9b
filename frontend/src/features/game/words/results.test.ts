import { expect, it } from 'vitest';
import type { Game } from '../../../api/types';
import type { Party } from './party';
import { describeRatingChange, describeRoundResult, endingReason, endingTitle } from './results';

const PARTY: Party = { you: 'player1', names: { player1: 'TestUser1', player2: 'TestUser2' } };

function words(endReason: Game['endReason'], winner: Game['winner'], changes: Partial<Game> = {}) {
  const ending = {
    endReason,
    winner,
    roundWins: { player1: 1, player2: 2 },
    winCondition: { type: 'firstToN', targetWins: 2 } as const,
    ...changes,
  };
  return `${endingTitle(ending, PARTY)}. ${endingReason(ending, PARTY)}`;
}

it.each<[Game['endReason'], Game['winner'], string]>([
  ['targetReached', 'player2', 'TestUser2 won the game. It ended 2 rounds to 1.'],
  ['declined', 'player1', 'You won the game. TestUser2 left between rounds.'],
  ['resigned', 'player2', 'TestUser2 won the game. You resigned.'],
  ['aborted', null, 'Game called off. It was aborted'],
  ['noShow', null, 'Game called off. A first move did not come in time'],
  ['noShow', 'player1', 'TestUser2 did not make a first move in time.'],
  ['claimed', 'player1', 'You won the game. TestUser2 stayed away'],
  ['claimed', 'player2', 'You stayed away'],
  ['readyTimeout', 'player2', 'You did not get ready'],
  ['readyTimeout', null, 'Neither player got ready'],
  ['inviteExpired', null, 'The invite expired'],
])('puts %s, won by %s, into words', (endReason, winner, expected) => {
  expect(words(endReason, winner)).toContain(expected);
});

it.each<[Game['winner'], string]>([
  [null, 'Nobody won the game. Neither player came'],
  ['player2', 'so you were withdrawn from the tournament.'],
  ['player1', 'You won the game. TestUser2 did not make a first move in time.'],
])('says what a no-show costs in a tournament game won by %s', (winner, expected) => {
  expect(words('noShow', winner, { tournamentId: 't' })).toContain(expected);
});

it('blames nobody for stopping an open-ended game', () => {
  const level = {
    winCondition: { type: 'openEnded' },
    roundWins: { player1: 1, player2: 1 },
  } as const;
  expect(words('declined', 'draw', level)).toBe(
    'The game is a draw. Play stopped at 1 round to 1.',
  );
});

it('says why a round with equal points has a winner', () => {
  const tie = { winner: 'player2', points: { player1: -1, player2: -1 } } as const;
  expect(describeRoundResult(tie, PARTY)).toBe(
    'TestUser2 won the round, −1 to −1. A tie goes against whoever ends it.',
  );
});

it.each<[Game['winner'], Game['ratingChange'], string]>([
  ['player1', { player1: 12, player2: -12 }, 'Your rating: +12.'],
  [
    'player1',
    { player1: 0, player2: -12 },
    'Your rating: ±0. A win adds nothing against a far lower rating, or if it is your second in under 10 moves in 24 hours.',
  ],
  ['player1', null, 'No rating changes, since your opponent never played.'],
  ['player2', null, 'No rating changes, since you never played.'],
  [null, null, ''],
])('explains a rated game won by %s with the change %o', (winner, ratingChange, expected) => {
  expect(describeRatingChange({ you: 'player1', rated: true, winner, ratingChange })).toBe(
    expected,
  );
});
