import { i18n } from '@lingui/core';
import { afterEach, expect, test } from 'vitest';
import { formatElapsed, formatRelative, formatTimeLeft } from './time';

afterEach(() => i18n.activate('en'));

test.each([
  [-300, '0:00'],
  [999, '0:00'],
  [65_000, '1:05'],
  [600_000, '10:00'],
])('a wait of %i ms reads %s', (ms, text) => {
  expect(formatElapsed(ms)).toBe(text);
});

test.each([
  ['2030-03-20T11:59:40', 'just now'],
  ['2030-03-20T11:15:00', '45 minutes ago'],
  ['2030-03-21T11:59:58', 'in 24 hours'],
  ['2030-03-17T12:00:00', '3 days ago'],
  ['2030-01-05T12:00:00', 'Jan 5, 2030'],
])('at noon on 20 March, %s is "%s"', (time, text) => {
  expect(formatRelative(time, Date.parse('2030-03-20T12:00:00'))).toBe(text);
});

test.each([
  [-5, '0 seconds'],
  [59, '59 seconds'],
  [3599, '59 minutes'],
  [86_399, '23 hours'],
  [86_400 + 3599, '1 day'],
  [3 * 86_400 - 1, '2 days 23 hours'],
])('%i seconds left are "%s"', (seconds, words) => {
  expect(formatTimeLeft(seconds * 1000, 'long')).toBe(words);
});

test.each([
  ['en', '2d 23h'],
  ['ja', '2日23時間'],
])('in %s, a slow game’s clock reads "%s"', (locale, face) => {
  i18n.loadAndActivate({ locale, messages: i18n.messages });
  expect(formatTimeLeft((3 * 86_400 - 1) * 1000, 'narrow')).toBe(face);
});
