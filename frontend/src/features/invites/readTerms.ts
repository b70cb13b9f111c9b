import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { RatingRange, TimeControl, User, WinCondition } from '../../api/types';
import { CLOCK_PRESETS, type TermsForm } from './terms';
import { asksForVariant, readVariant } from './variantForm';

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
