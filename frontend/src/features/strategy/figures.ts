/** How many rounds hard played against itself, on the standard board. */
export const ROUNDS = 2000;

/** What it did in them, in whole percentages. */
export const PERCENT = {
  // Of rounds.
  firstOnOwnSun: 25,
  firstOnVoid: 35,
  reveals: 55,
  swaps: 13,
  transfers: 70,
  // Of the rounds in which it placed that many.
  secondOnSameLine: 26,
  fourthOnSameLine: 52,
  // Of the rounds that it ended.
  endsWithReserve: 98,
  endsCertain: 12,
  endsAndWins: 61,
};
