import { expect, test } from 'vitest';
import { countUnread } from './unread';

const MESSAGES = [
  { id: 'a', player: 'player2' },
  { id: 'b', player: 'player1' },
  { id: 'c', player: 'player2' },
  { id: 'd', player: 'player2' },
] as const;

test('what came before your own last message counts as read', () => {
  expect(countUnread(MESSAGES, 'player1', null)).toBe(2);
  expect(countUnread(MESSAGES, 'player1', 'a')).toBe(2);
  expect(countUnread(MESSAGES, 'player2', null)).toBe(0);
});

test('reading moves the mark on', () => {
  expect(countUnread(MESSAGES, 'player1', 'c')).toBe(1);
  expect(countUnread(MESSAGES, 'player1', 'd')).toBe(0);
});
