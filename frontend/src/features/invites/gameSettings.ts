import { t } from '@lingui/core/macro';
import type { Color, ComputerLevel, User } from '../../api/types';
import { typedUsername } from '../../api/users';
import { formMemory } from '../../ui/formMemory';
import { weakensHard } from '../computer/weakness';
import { readTerms, whyNeverRated } from './readTerms';
import {
  CLOCK_PRESETS,
  DEFAULT_TERMS,
  FASTEST_CLOCK,
  PRESET_CLOCKS,
  TERMS_OPTIONS,
  type TermsForm,
} from './terms';
import { asksForVariant, NO_VARIANT } from './variantForm';

export const DAYS = ['1', '2', '3', '5', '7', '14'] as const;
export const CHALLENGE_DAYS = ['1', '2', '3', '7', '14', 'none'] as const;

/** The new-game form as the user left it. */
export interface SettingsForm extends TermsForm {
  opponent: 'link' | 'username' | 'computer' | 'open';
  days: (typeof DAYS)[number];
  /** An open challenge has no other kind of clock. */
  challengeDays: (typeof CHALLENGE_DAYS)[number];
  level: ComputerLevel;
  username: string;
  color: Color | 'random';
  stakes: 'casual' | 'rated';
  listing: 'public' | 'unlisted';
}

export const DEFAULT_FORM: SettingsForm = {
  ...DEFAULT_TERMS,
  opponent: 'link',
  days: '3',
  challengeDays: '3',
  level: 'medium',
  username: '',
  color: 'random',
  stakes: 'casual',
  listing: 'public',
};

/** Whom to play is asked afresh each time. */
export const lastGame = formMemory<SettingsForm>('last-game', DEFAULT_FORM, {
  ...TERMS_OPTIONS,
  clock: ['untimed', 'slow', ...PRESET_CLOCKS, 'custom'],
  days: DAYS,
  challengeDays: CHALLENGE_DAYS,
  opponent: [],
  username: [],
  level: ['easy', 'medium', 'hard'],
  color: ['random', 'blue', 'brown'],
  stakes: ['casual', 'rated'],
  listing: ['public', 'unlisted'],
});

/** The last game's form, as a link asks: `?opponent=computer`, `?opponent=open` or `?username=NAME`. */
export function formFromQuery(query: URLSearchParams): SettingsForm {
  const last = lastGame.recall();
  const username = query.get('username');
  if (username) return { ...last, opponent: 'username', username };
  const opponent = query.get('opponent');
  return opponent === 'computer' || opponent === 'open' ? { ...last, opponent } : last;
}

/** The form as it applies to its opponent, without what is left from a game against another. */
export function fitToOpponent(form: SettingsForm): SettingsForm {
  if (form.opponent === 'open') {
    const clock = form.challengeDays === 'none' ? 'untimed' : 'slow';
    return { ...form, clock, color: 'random', listing: 'public' };
  }
  const invite = { ...form, range: 'any' } as const;
  if (form.opponent === 'computer')
    return { ...invite, clock: form.clock === 'slow' ? 'untimed' : form.clock };
  if (form.clock !== FASTEST_CLOCK) return invite;
  const { startingSeconds, incrementSeconds, betweenRoundSeconds } = CLOCK_PRESETS[FASTEST_CLOCK];
  return {
    ...invite,
    clock: 'custom',
    startingSeconds: String(startingSeconds / 60),
    incrementSeconds: String(incrementSeconds),
    betweenRoundSeconds: String(betweenRoundSeconds),
  };
}

/** The opponent's username, or null if the form has nothing that could be one. */
export function namedOpponent({ opponent, username }: SettingsForm): string | null {
  const name = typedUsername(username);
  return opponent === 'username' && /^\w+$/.test(name) ? name : null;
}

/** What stands in the way of a rated game, if anything does. */
export function whyUnrated(form: SettingsForm, user: Pick<User, 'guest'> | null): string | null {
  if (form.opponent === 'computer') return t`Games against the computer are never rated.`;
  return whyNeverRated(form, user);
}

/** What a variant does to an earlier choice, since that choice may be off the screen by now. */
export function effectOfVariant(typed: SettingsForm, user: Pick<User, 'guest'> | null) {
  if (!asksForVariant(typed)) return null;
  if (typed.opponent === 'computer') {
    const isWeak = typed.level === 'hard' && weakensHard(readTerms(typed).gameSettings?.scoring);
    return isWeak ? t`With these points, Hard may be no stronger than Medium.` : null;
  }
  const wasRated = readSettings({ ...typed, ...NO_VARIANT }, user).request.rated;
  return wasRated ? t`A variant is never rated, so this game will be casual.` : null;
}

/** The request that the form stands for, which is good only if there are no faults. */
export function readSettings(typed: SettingsForm, user: Pick<User, 'guest'> | null) {
  const form = fitToOpponent(typed);
  const days = form.opponent === 'open' ? form.challengeDays : form.days;
  const { timeControl, winCondition, ratingRange, gameSettings, faults } = readTerms(form);

  function opponent() {
    if (form.opponent === 'link' || form.opponent === 'open') return { type: form.opponent };
    if (form.opponent === 'computer') return { type: 'computer', level: form.level } as const;
    const username = typedUsername(form.username);
    if (!username) faults.username = t`Enter your friend’s username.`;
    return { type: 'username', username } as const;
  }

  const request = {
    opponent: opponent(),
    timeControl,
    winCondition,
    color: form.color,
    rated: form.stakes === 'rated' && whyUnrated(form, user) === null,
    unlisted: form.listing === 'unlisted' && form.opponent !== 'open',
    ...(form.clock === 'slow' && { daysPerMove: Number(days) }),
    ...(ratingRange && { ratingRange }),
    ...(gameSettings && { gameSettings }),
  };
  return { request, faults };
}

export type GameRequest = ReturnType<typeof readSettings>['request'];
