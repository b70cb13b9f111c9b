import { expect, test } from 'vitest';
import { pointNamed } from '../board/state/names';
import { candidatesOf, formatChance } from './chances';
import { describeCandidate, describeChoice, describeHunch } from './words';

const candidates = (chances: Record<string, number>) =>
  Object.entries(chances).map(([name, chance]) => ({ point: pointNamed(name), chance }));

test('rounding never invents a certainty', () => {
  expect([0, 0.001, 0.005, 0.994, 0.999, 1].map(formatChance)).toEqual([
    '0%',
    '<1%',
    '1%',
    '99%',
    '>99%',
    '100%',
  ]);
});

test('a heat map gives its open points, the likeliest first', () => {
  const found = candidatesOf({
    possible: [
      [false, false, false],
      [true, false, true],
    ],
    suggested: [
      [0, 0, 0],
      [0.25, 0, 0.75],
    ],
  });
  expect(found.map(describeCandidate)).toEqual(['B3 75%', 'B1 25%']);
});

test('a hunch names a point only when the play favours one', () => {
  expect(describeHunch(candidates({ B3: 0.6, B1: 0.4 }))).toBe('B3 60%');
  expect(describeHunch(candidates({ B3: 0.505, B1: 0.495 }))).toBe('no hint');
  expect(describeHunch(candidates({ B3: 1 }))).toBe('already known');
  expect(describeHunch(candidates({ B3: 0.41, B1: 0.4, B2: 0.19 }))).toBe('B1 or B3');
});

test('a reveal names a line of the opposing rack', () => {
  const reveal = { type: 'reveal', sightLineIndex: 2 } as const;
  expect(describeChoice(reveal, 'player1')).toBe('reveal line 3');
  expect(describeChoice(reveal, 'player2')).toBe('reveal line C');
});
