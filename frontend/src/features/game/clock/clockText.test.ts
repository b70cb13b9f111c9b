import { expect, it } from 'vitest';
import { clockText, isLow } from './clockText';

it.each([
  [10_800_000, '3:00:00'],
  [3_599_999, '59:59'],
  [293_000, '4:53'],
  [10_000, '0:10'],
  [9_999, '0:09.9'],
  [450, '0:00.4'],
  [-200, '0:00.0'],
])('shows %d ms as %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});

it.each([
  [30, 10_000],
  [300, 37_500],
  [3600, 60_000],
])('a bank of %d s is low under %d ms', (startingSeconds, threshold) => {
  const timeControl = { startingSeconds, incrementSeconds: 0, betweenRoundSeconds: 30 };
  expect(isLow(threshold, timeControl)).toBe(false);
  expect(isLow(threshold - 1, timeControl)).toBe(true);
});
