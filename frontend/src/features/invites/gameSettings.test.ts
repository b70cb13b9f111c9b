import { expect, test } from 'vitest';
import {
  DEFAULT_FORM,
  effectOfVariant,
  namedOpponent,
  readSettings,
  whyUnrated,
  type SettingsForm,
} from './gameSettings';

const MEMBER = { guest: false };
const read = (change: Partial<SettingsForm>) =>
  readSettings({ ...DEFAULT_FORM, ...change }, MEMBER);

test('an untouched form asks for an untimed game by link', () => {
  expect(read({})).toEqual({
    request: {
      opponent: { type: 'link' },
      timeControl: null,
      winCondition: { type: 'firstToN', targetWins: 3 },
      color: 'random',
      rated: false,
      unlisted: false,
    },
    faults: {},
  });
});

test.each([
  ['5', 300],
  [' 2.5 ', 150],
  ['2,5', 150],
  ['.5', 30],
  ['2:30', 150],
  ['0:01', 1],
  ['180', 10_800],
])('"%s" minutes is %i seconds', (startingSeconds, seconds) => {
  const { request, faults } = read({ clock: 'custom', startingSeconds });
  expect(request.timeControl?.startingSeconds).toBe(seconds);
  expect(faults).toEqual({});
});

test.each([
  ['startingSeconds', ''],
  ['startingSeconds', '0'],
  ['startingSeconds', '180:01'],
  ['startingSeconds', '1:75'],
  ['incrementSeconds', '-1'],
  ['incrementSeconds', '181'],
  ['betweenRoundSeconds', '0'],
  ['targetWins', '2.5'],
  ['targetWins', '26'],
])('%s of "%s" is the one fault', (field, text) => {
  expect(Object.keys(read({ clock: 'custom', length: 'custom', [field]: text }).faults)).toEqual([
    field,
  ]);
});

test('text left in a field that is no longer shown is no fault', () => {
  expect(read({ clock: '5 + 10', startingSeconds: 'soon', targetWins: '' }).faults).toEqual({});
});

test('a username may come with spaces and an at sign, but must be there', () => {
  expect(read({ opponent: 'username', username: ' @TestUser2 ' }).request.opponent).toEqual({
    type: 'username',
    username: 'TestUser2',
  });
  expect(read({ opponent: 'username', username: ' ' }).faults).toHaveProperty('username');
});

test.each([
  [{}, MEMBER, null],
  [{}, null, 'Rated games need an account.'],
  [{}, { guest: true }, 'Rated games need an account.'],
  [{ opponent: 'computer' }, MEMBER, 'Games against the computer are never rated.'],
  [{ clock: 'untimed' }, MEMBER, 'A rated game needs a clock.'],
  [{ length: 'openEnded' }, MEMBER, 'A rated game needs a number of rounds to win.'],
  [{ length: 'custom', lead: '3' }, MEMBER, null],
  [{ boardSize: '6' }, MEMBER, 'A rated game needs the standard board, scoring and pool.'],
] as const)('a rated form with %o, for %o, meets: %s', (change, user, obstacle) => {
  const form: SettingsForm = { ...DEFAULT_FORM, clock: '5 + 10', stakes: 'rated', ...change };
  expect(whyUnrated(form, user)).toBe(obstacle);
  expect(readSettings(form, user).request.rated).toBe(obstacle === null);
});

test('an open challenge is slow and public whatever was chosen before, and alone has a range', () => {
  const before = {
    clock: '5 + 10',
    stakes: 'rated',
    listing: 'unlisted',
    range: 'custom',
  } as const;
  expect(read({ ...before, opponent: 'open' }).request).toMatchObject({
    timeControl: null,
    daysPerMove: 3,
    rated: true,
    unlisted: false,
    ratingRange: { min: 1300, max: 1700 },
  });
  expect(read(before).request).not.toHaveProperty('ratingRange');
});

test('a slow game may be rated, and is never asked of the computer', () => {
  const slow = { clock: 'slow', days: '7', stakes: 'rated' } as const;
  expect(read(slow).request).toMatchObject({ timeControl: null, daysPerMove: 7, rated: true });
  expect(read({ ...slow, opponent: 'computer' }).request).not.toHaveProperty('daysPerMove');
  const untimed = read({ ...slow, opponent: 'open', challengeDays: 'none' }).request;
  expect(untimed).not.toHaveProperty('daysPerMove');
  expect(untimed.rated).toBe(false);
});

test('the fastest clock holds for a friend too, for whom it has no tile', () => {
  expect(read({ clock: '1 + 2' }).request.timeControl).toEqual(
    read({ clock: '1 + 2', opponent: 'computer' }).request.timeControl,
  );
});

test('a variant asks only for what differs', () => {
  expect(read({ boardSize: '7' }).request.gameSettings).toEqual({ boardSize: 7 });
  expect(read({ scoring: 'bloom', tilePool: 'random' }).request.gameSettings).toEqual({
    scoring: { flower: 25 },
    tilePool: 'random',
  });
});

test('one’s own points may have any kind of sign, within their limits', () => {
  const own = {
    scoring: 'own',
    ownSun: '+50',
    flower: '-0',
    otherSun: '−50',
    revealedVoid: ' -2',
  } as const;
  expect(read(own).request.gameSettings).toEqual({
    scoring: { ownSun: 50, flower: 0, otherSun: -50, revealedVoid: -2 },
  });
  for (const flower of ['', '-', '51', '-51', '1.5', '--1'])
    expect(Object.keys(read({ ...own, flower }).faults)).toEqual(['flower']);
});

test('a lead counts only while the length is a custom one', () => {
  const { request, faults } = read({ length: 'custom', lead: '3', targetWins: '' });
  expect([request.winCondition, faults]).toEqual([{ type: 'leadByN', lead: 3 }, {}]);
  expect(read({ lead: '3' }).request.winCondition.type).toBe('firstToN');
});

test('a variant sets Rated aside, and says so', () => {
  const variant = { ...DEFAULT_FORM, tilePool: 'random', clock: '5 + 10' } as const;
  expect(effectOfVariant({ ...variant, stakes: 'rated' }, MEMBER)).toContain('casual');
  expect(effectOfVariant(variant, MEMBER)).toBeNull();
});

const HARD = { ...DEFAULT_FORM, opponent: 'computer', level: 'hard', boardSize: '7' } as const;
const OWN = {
  scoring: 'own',
  ownSun: '1',
  flower: '50',
  otherSun: '1',
  revealedVoid: '0',
} as const;

test('Hard plays a variant', () => {
  expect(read(HARD).request.opponent).toEqual({ type: 'computer', level: 'hard' });
});

test.each<[Partial<SettingsForm>, boolean]>([
  [{ tilePool: 'random' }, false],
  [{ scoring: 'bloom' }, false],
  [{ scoring: 'harsh' }, true],
  [{ scoring: 'harsh', level: 'medium' }, false],
  [OWN, false],
  [{ ...OWN, ownSun: '0' }, true],
  [{ ...OWN, flower: '-1' }, true],
  [{ ...OWN, otherSun: '2' }, true],
  [{ ...OWN, flower: '' }, false],
  [{ ...OWN, revealedVoid: '1' }, true],
])('with %o, a warning that Hard is weak: %s', (changes, warns) => {
  expect(effectOfVariant({ ...HARD, ...changes }, MEMBER) !== null).toBe(warns);
});

test.each([
  ['username', ' @Robo_2 ', 'Robo_2'],
  ['username', '', null],
  ['username', '..', null],
  ['link', 'Robo_2', null],
] as const)(
  'playing by %s with "%s" typed, the name to look up is %s',
  (opponent, username, name) => {
    expect(namedOpponent({ ...DEFAULT_FORM, opponent, username })).toBe(name);
  },
);
