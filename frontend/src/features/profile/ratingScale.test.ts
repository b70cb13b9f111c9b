import { expect, test } from 'vitest';
import { ratingTicks } from './ratingScale';

test.each([
  [[1662], [1660, 1670]],
  [
    [1500, 1500],
    [1490, 1500, 1510],
  ],
  [
    [1662, 1431, 1540],
    [1400, 1500, 1600, 1700],
  ],
  [
    [900, 2400],
    [500, 1000, 1500, 2000, 2500],
  ],
])('the ratings %j are drawn against %j', (values, ticks) => {
  expect(ratingTicks(values)).toEqual(ticks);
});
