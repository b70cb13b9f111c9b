import { t } from '@lingui/core/macro';
import type { Me, Tournament, TournamentFormat, TournamentRequest } from '../../../api/types';
import { readTerms, wholeNumber, whyNeverRated, type Faults } from '../../invites/readTerms';
import { DEFAULT_TERMS, type TermsForm } from '../../invites/terms';

export const MOST_PRIZES = 10;

/** The organiser's form: chosen options, and typed text not yet checked. */
export interface PlanForm extends TermsForm {
  name: string;
  format: TournamentFormat;
  /** On this device's clocks, as a `datetime-local` field has it. */
  startsAt: string;
  days: string;
  minutes: string;
  stages: string;
  breakSeconds: string;
  /** A line for each place. */
  prizes: string;
  repeat: NonNullable<Tournament['repeat']> | 'never';
  rated: boolean;
  unlisted: boolean;
  allowBots: boolean;
  official: boolean;
}

export const PLAN_FIELDS = [
  'name',
  'startsAt',
  'minutes',
  'stages',
  'breakSeconds',
  'prizes',
] as const;
export type PlanFaults = Faults & Partial<Record<(typeof PLAN_FIELDS)[number], string>>;

export interface PlanProps {
  form: PlanForm;
  faults: PlanFaults;
  onChange: (change: Partial<PlanForm>) => void;
}

const QUARTER_HOUR_MS = 15 * 60_000;

export function onLocalClocks(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 16);
}

/** It starts at a round time that leaves a quarter of an hour to gather the players. */
export function blankForm(now: number): PlanForm {
  return {
    ...DEFAULT_TERMS,
    clock: '3 + 5',
    length: '2',
    name: '',
    format: 'knockout',
    startsAt: onLocalClocks((Math.ceil(now / QUARTER_HOUR_MS) + 1) * QUARTER_HOUR_MS),
    days: '1',
    minutes: '30',
    stages: '',
    breakSeconds: '30',
    prizes: '',
    repeat: 'never',
    rated: false,
    unlisted: false,
    allowBots: false,
    official: false,
  };
}

/** An arena pairs at once, and all games of a slow round robin start together. */
export function hasBreaks({ format, clock }: PlanForm): boolean {
  return format !== 'arena' && !(format === 'roundRobin' && clock === 'slow');
}

/** The request that the form stands for, which is good only if there are no faults. */
export function readPlan(form: PlanForm, user: Me, now: number, before?: Tournament) {
  const { timeControl, winCondition, gameSettings, ...terms } = readTerms(form);
  const faults: PlanFaults = terms.faults;

  function number(field: 'minutes' | 'stages' | 'breakSeconds', min: number, max: number) {
    const value = wholeNumber(form[field].trim());
    if (!(value >= min && value <= max)) faults[field] = t`A whole number from ${min} to ${max}.`;
    return value;
  }

  const name = form.name.trim();
  if (!name) faults.name = t`Give the tournament a name.`;

  // A start that is left alone keeps its seconds, and the zone that its repeats go by.
  const kept =
    before && onLocalClocks(Date.parse(before.startsAt)) === form.startsAt ? before : undefined;
  const start = new Date(kept?.startsAt ?? form.startsAt);
  if (!(start.getTime() > now)) faults.startsAt = t`Choose a time that is still to come.`;

  const prizes = form.prizes.trim()
    ? form.prizes
        .trimEnd()
        .split('\n')
        .map((one) => one.trim())
    : [];
  if (prizes.includes('')) faults.prizes = t`Fill this in, or empty the places after it.`;

  const request: TournamentRequest = {
    name,
    format: form.format,
    startsAt: start.toJSON(),
    winCondition,
    ...(timeControl ? { timeControl } : { daysPerMove: Number(form.days) }),
    ...(gameSettings && { gameSettings }),
    ...(form.format === 'arena' && { minutes: number('minutes', 1, 720) }),
    ...(form.format === 'swiss' &&
      form.stages.trim() !== '' && { stages: number('stages', 1, 20) }),
    ...(hasBreaks(form) && { breakSeconds: number('breakSeconds', 0, 3600) }),
    ...(form.repeat !== 'never' && {
      repeat: form.repeat,
      timeZone: kept?.repeat ? kept.timeZone : new Intl.DateTimeFormat().resolvedOptions().timeZone,
    }),
    prizes,
    rated: form.rated && whyNeverRated(form, user) === null,
    unlisted: form.unlisted,
    allowBots: form.allowBots,
    official: form.official && user.host,
  };
  return { request, faults };
}
