import type { Analysis, Position } from '../../api/types';
import { formatPercent } from '../../ui/words';
import { CHARMS } from '../board/state/knowledge';

export type TurnAnalysis = Analysis['turns'][number];
export type Outlook = TurnAnalysis['players']['player1'];
type HeatMap = Outlook['charms']['flower'];

export interface Candidate {
  point: Position;
  chance: number;
}

/** The points that the tiles left open, the likeliest first. */
export function candidatesOf({ possible, suggested }: HeatMap): Candidate[] {
  return possible
    .flatMap((line, leftIndex) =>
      line.flatMap((open, rightIndex) =>
        open
          ? [{ point: { leftIndex, rightIndex }, chance: suggested[leftIndex]?.[rightIndex] ?? 0 }]
          : [],
      ),
    )
    .sort((a, b) => b.chance - a.chance);
}

/** Each charm in play, with its candidates. */
export function charmsOf({ charms }: Outlook) {
  return CHARMS.flatMap((charm) => {
    const map = charms[charm];
    return map ? [{ charm, candidates: candidatesOf(map) }] : [];
  });
}

/** Says 0% and 100% only of what is certain. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return `<${formatPercent(0.01)}`;
  if (percent === 100 && chance < 1) return `>${formatPercent(0.99)}`;
  return formatPercent(percent / 100);
}
