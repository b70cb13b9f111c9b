/** How many rounds hard played against itself, on the standard board. */
export const ROUNDS = 2000;

/** What it did in them, in whole percentages. */
export const PERCENT = {
  // Of rounds.
  firstOnOwnSun: 21,
  firstOnVoid: 40,
  reveals: 52,
  swaps: 50,
  transfers: 74,
  // Of the rounds in which it placed that many.
  secondOnSameLine: 29,
  fourthOnSameLine: 56,
  // Of the rounds that it ended.
  endsWithReserve: 93,
  endsCertain: 14,
  endsAndWins: 66,
};
