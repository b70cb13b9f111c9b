/** How many rounds hard played against itself, on the standard board. */
export const ROUNDS = 2000;

/** What it did in them, in whole percentages. */
export const PERCENT = {
  // Of rounds.
  firstOnOwnSun: 20,
  firstOnVoid: 38,
  secondOnSameLine: 15,
  reveals: 65,
  swaps: 36,
  // Of its swaps.
  swapsFromVoid: 48,
  // Of the rounds that it ended.
  endsWithReserve: 95,
  endsCertain: 27,
  endsAndWins: 66,
};
