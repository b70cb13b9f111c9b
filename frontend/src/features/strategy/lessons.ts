import { t } from '@lingui/core/macro';
import { PERCENT } from './figures';
import { PICTURES } from './pictures';

const {
  firstOnOwnSun,
  firstOnVoid,
  secondOnVoid,
  fourthOnVoid,
  reveals,
  swaps,
  transfers,
  endsWithReserve,
  endsCertain,
  endsAndWins,
} = PERCENT;

export const lessons = () => [
  {
    name: t`Do not give your sun away`,
    advice: t`Your opponent is watching where you start.`,
    measured: t`Hard’s first stone goes on its own sun’s line in ${firstOnOwnSun}% of rounds, and on a void’s line in ${firstOnVoid}%. Blind choice gives 20% and 40%.`,
    scene: PICTURES.firstStone,
    caption: t`Blue opens on line C, knowing that it holds nothing.`,
  },
  {
    name: t`Keep a bluff short`,
    advice: t`A stone on a void’s line scores nothing, so soon play for your charms.`,
    measured: t`Hard’s second stone goes on a void’s line in ${secondOnVoid}% of rounds, and its fourth in ${fourthOnVoid}%.`,
    scene: PICTURES.secondStone,
    caption: t`After C2, blue goes to line B.`,
  },
  {
    name: t`Look before you leap`,
    advice: t`A reveal costs a stone, but it can turn a guess into a fact.`,
    measured: t`Hard reveals a tile in ${reveals}% of rounds.`,
    scene: PICTURES.reveal,
    caption: t`Blue reveals line 3, and learns that brown holds the blue sun on D3.`,
  },
  {
    name: t`Move before you swap`,
    advice: t`A swap costs a stone from your reserve. Moving a stone is free.`,
    measured: t`Hard swaps in ${swaps}% of rounds, and transfers a stone in ${transfers}%.`,
    scene: PICTURES.swap,
    caption: t`Blue takes the sun on D3, and leaves brown with C2.`,
  },
  {
    name: t`Keep a stone in reserve`,
    advice: t`Without one you can neither swap nor reveal.`,
    measured: t`Hard still has one in ${endsWithReserve}% of the rounds that it ends.`,
    scene: PICTURES.swapBack,
    caption: t`Brown swaps straight back. Blue needs a reserve stone to do the same.`,
  },
  {
    name: t`Do not wait for certainty`,
    advice: t`End the round when you are likely to be ahead.`,
    measured: t`Only ${endsCertain}% of hard’s endings are certain from the turned tiles, and it wins ${endsAndWins}% of the rounds that it ends.`,
    scene: PICTURES.end,
    caption: t`Blue has the sun again, and ends the round, though brown’s sun might lie on E4.`,
  },
];
