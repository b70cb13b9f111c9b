import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { RatingRange, TimeControl, User, WinCondition } from '../../api/types';
import type { Recallable } from '../../ui/formMemory';
import {
  asksForVariant,
  NO_VARIANT,
  readVariant,
  VARIANT_OPTIONS,
  type VariantForm,
} from './variantForm';

/** What an invite and a search both ask: chosen options, and typed text not yet checked. */
export interface TermsForm extends VariantForm {
  clock: keyof typeof CLOCK_PRESETS | 'untimed' | 'slow' | 'custom';
  startingSeconds: string;
  incrementSeconds: string;
  betweenRoundSeconds: string;
  length: (typeof PRESET_LENGTHS)[number] | 'openEnded' | 'custom';
  /** For a custom length: the lead that wins, if it is not a number of rounds that does. */
  lead: (typeof LEADS)[number] | 'none';
  targetWins: string;
  range: 'any' | 'custom';
  minRating: string;
  maxRating: string;
}

export const CLOCK_PRESETS = {
  '1 + 2': { startingSeconds: 60, incrementSeconds: 2, betweenRoundSeconds: 30 },
  '3 + 5': { startingSeconds: 180, incrementSeconds: 5, betweenRoundSeconds: 30 },
  '5 + 10': { startingSeconds: 300, incrementSeconds: 10, betweenRoundSeconds: 30 },
  '10 + 15': { startingSeconds: 600, incrementSeconds: 15, betweenRoundSeconds: 60 },
} satisfies Record<string, TimeControl>;

export const PRESET_CLOCKS = Object.keys(CLOCK_PRESETS) as (keyof typeof CLOCK_PRESETS)[];
/** Between friends, a slow game takes the place of the fastest clock. */
export const FASTEST_CLOCK = '1 + 2';
export const PRESET_LENGTHS = ['1', '2', '3', '5'] as const;
export const LEADS = ['2', '3', '4', '5'] as const;

export const DEFAULT_TERMS: TermsForm = {
  ...NO_VARIANT,
  clock: 'untimed',
  startingSeconds: '5:00',
  incrementSeconds: '5',
  betweenRoundSeconds: '30',
  length: '3',
  lead: 'none',
  targetWins: '7',
  range: 'any',
  minRating: '1300',
  maxRating: '1700',
};

export const TERMS_OPTIONS: Recallable<TermsForm> = {
  ...VARIANT_OPTIONS,
  clock: ['untimed', ...PRESET_CLOCKS, 'custom'],
  startingSeconds: 'text',
  incrementSeconds: 'text',
  betweenRoundSeconds: 'text',
  length: [...PRESET_LENGTHS, 'openEnded', 'custom'],
  lead: LEADS,
  targetWins: 'text',
  range: ['any', 'custom'],
  minRating: 'text',
  maxRating: 'text',
};

/** Why this user can have no rated game on these terms, against anyone. */
export function whyNeverRated(form: TermsForm, user: Pick<User, 'guest'> | null): string | null {
  if (!user || user.guest) return t`Rated games need an account.`;
  if (asksForVariant(form)) return t`A rated game needs the standard board, scoring and pool.`;
  const untimed = form.clock === 'untimed';
  const openEnded = form.length === 'openEnded';
  if (untimed && openEnded) return t`A rated game needs a clock and a number of rounds to win.`;
  if (untimed) return t`A rated game needs a clock.`;
  return openEnded ? t`A rated game needs a number of rounds to win.` : null;
}

export function wholeNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

/** Seconds, from minutes written as "5", "2.5", "2,5" or "2:30". */
function minutesAsSeconds(text: string): number {
  const onClock = /^(\d*):([0-5]\d)$/.exec(text);
  if (onClock) return Number(onClock[1]) * 60 + Number(onClock[2]);
  return /^\d*[.,]?\d+$/.test(text) ? Math.round(Number(text.replace(',', '.')) * 60) : NaN;
}

function wholeNumberField(min: number, max: number) {
  return { parse: wholeNumber, min, max, rule: msg`A whole number from ${min} to ${max}.` };
}

const POINTS = {
  parse: (text: string) => {
    const digits = wholeNumber(text.replace(/^[-−–+]/, ''));
    return /^[-−–]/.test(text) ? 0 - digits : digits;
  },
  min: -50,
  max: 50,
  rule: msg`A whole number from −50 to 50.`,
};

// The server enforces these limits. They are repeated here so that errors use the form's units.
const NUMBERS = {
  startingSeconds: {
    parse: minutesAsSeconds,
    min: 1,
    max: 10_800,
    rule: msg`From 0:01 to 180 minutes.`,
  },
  incrementSeconds: wholeNumberField(0, 180),
  betweenRoundSeconds: wholeNumberField(1, 600),
  targetWins: wholeNumberField(1, 25),
  minRating: wholeNumberField(0, 10_000),
  maxRating: wholeNumberField(0, 10_000),
  ownSun: POINTS,
  flower: POINTS,
  otherSun: POINTS,
  revealedVoid: POINTS,
};

export type NumberField = keyof typeof NUMBERS;
export type Faults = Partial<Record<NumberField | 'username', string>>;

/** The terms that the form stands for, which are good only if there are no faults. */
export function readTerms(form: TermsForm) {
  const faults: Faults = {};

  function number(field: NumberField): number {
    const { parse, min, max, rule } = NUMBERS[field];
    const value = parse(form[field].trim());
    if (!(value >= min && value <= max)) faults[field] = i18n._(rule);
    return value;
  }

  function timeControl(): TimeControl | null {
    if (form.clock === 'untimed' || form.clock === 'slow') return null;
    if (form.clock !== 'custom') return CLOCK_PRESETS[form.clock];
    return {
      startingSeconds: number('startingSeconds'),
      incrementSeconds: number('incrementSeconds'),
      betweenRoundSeconds: number('betweenRoundSeconds'),
    };
  }

  function winCondition(): WinCondition {
    if (form.length === 'openEnded') return { type: 'openEnded' };
    if (form.length === 'custom' && form.lead !== 'none')
      return { type: 'leadByN', lead: Number(form.lead) };
    const targetWins = form.length === 'custom' ? number('targetWins') : Number(form.length);
    return { type: 'firstToN', targetWins };
  }

  function ratingRange(): RatingRange | null {
    if (form.range === 'any') return null;
    const [min, max] = [number('minRating'), number('maxRating')];
    if (max < min) faults.maxRating ??= t`This must not be below the lowest rating.`;
    return { min, max };
  }

  return {
    timeControl: timeControl(),
    winCondition: winCondition(),
    ratingRange: ratingRange(),
    gameSettings: readVariant(form, number),
    faults,
  };
}
