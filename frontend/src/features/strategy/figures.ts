/** How many rounds hard played against itself, on the standard board. */
export const ROUNDS = 2000;

/** What it did in them, in whole percentages. */
export const PERCENT = {
  // Of rounds.
  firstOnOwnSun: 23,
  firstOnVoid: 43,
  reveals: 54,
  swaps: 49,
  transfers: 67,
  // Of the rounds in which it placed that many.
  secondOnVoid: 35,
  fourthOnVoid: 21,
  // Of the rounds that it ended.
  endsWithReserve: 82,
  endsCertain: 15,
  endsAndWins: 65,
};
