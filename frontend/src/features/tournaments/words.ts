import { i18n } from '@lingui/core';
import { msg, selectOrdinal, t } from '@lingui/core/macro';
import type { Tournament, TournamentFormat } from '../../api/types';

const FORMAT_LINES = {
  knockout: msg`Win to go on, until one player is left.`,
  roundRobin: msg`Everyone meets everyone once. For up to 20 players.`,
  swiss: msg`A few stages against players on your score. Nobody is knocked out.`,
  arena: msg`Play as many games as time allows. Come and go as you like.`,
};

export function describeFormat(format: TournamentFormat): string {
  return i18n._(FORMAT_LINES[format]);
}

export function describeScoring({ format }: Tournament): string {
  switch (format) {
    case 'knockout':
      return t`Seeded by rating, with any byes for the top seeds.`;
    case 'roundRobin':
      return t`A win is 1 point. The tie-break adds up the points of those you have beaten.`;
    case 'swiss':
      return t`A win or a bye is 1 point. The tie-break adds up the points of those you have beaten.`;
    case 'arena':
      return t`A win is 2 points, and 4 after two wins in a row. At the close, a game in play counts for whoever leads.`;
  }
}

/** In a slow round robin all games start together, so its stages mean nothing to its players. */
export function isLeague({ format, daysPerMove }: Tournament): boolean {
  return format === 'roundRobin' && daysPerMove !== null;
}

export function stageName({ format, stageCount }: Tournament, stage: number): string {
  if (stageCount === null) return t`Stage ${stage}`;
  const lastStages = format === 'knockout' ? [t`Final`, t`Semi-finals`, t`Quarter-finals`] : [];
  return lastStages[stageCount - stage] ?? t`Stage ${stage} of ${stageCount}`;
}

/** "1st". */
export function formatPlace(place: number): string {
  return selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}
