import { expect, test } from 'vitest';
import type { GameSettings, Me, Tournament } from '../../../api/types';
import { formOf } from './formOf';
import { blankForm, readPlan, type PlanForm } from './planForm';

const NOW = Date.parse('2030-01-01T12:01:00Z');
const HOST = { guest: false, host: true } as Me;
const STANDARD: GameSettings = {
  boardSize: 5,
  tilePool: 'standard',
  scoring: { ownSun: 8, flower: 10, otherSun: -10, revealedVoid: -1 },
};

const read = (change: Partial<PlanForm>) =>
  readPlan({ ...blankForm(NOW), name: 'Cup', ...change }, HOST, NOW);

test('a name is all that it takes, and the start is a round time', () => {
  const { request, faults } = read({});
  expect(faults).toEqual({});
  expect(request.startsAt).toBe('2030-01-01T12:30:00.000Z');
});

test.each<[Partial<PlanForm>, string[]]>([
  [{ name: ' ' }, ['name']],
  [{ startsAt: '' }, ['startsAt']],
  [{ startsAt: '2029-12-01T12:00' }, ['startsAt']],
  [{ prizes: '\nA pie' }, ['prizes']],
  [{ prizes: 'A cake\n \n' }, []],
  [{ format: 'arena', minutes: '0', stages: 'x', breakSeconds: 'x' }, ['minutes']],
  [{ format: 'swiss', minutes: '0', stages: '21', breakSeconds: '' }, ['stages', 'breakSeconds']],
])('%j is at fault in %j', (change, fields) => {
  expect(Object.keys(read(change).faults)).toEqual(fields);
});

test.each<Partial<Tournament>>([
  {
    format: 'swiss',
    stages: 4,
    daysPerMove: 6,
    breakSeconds: 0,
    winCondition: { type: 'leadByN', lead: 2 },
    rated: true,
  },
  {
    format: 'arena',
    minutes: 45,
    timeControl: { startingSeconds: 90, incrementSeconds: 2, betweenRoundSeconds: 30 },
    winCondition: { type: 'firstToN', targetWins: 4 },
    gameSettings: { boardSize: 6, tilePool: 'random', scoring: { ...STANDARD.scoring, flower: 3 } },
    rated: false,
  },
])('an edit that changes nothing asks for the same $format again', (part) => {
  const plan = {
    name: 'Cup',
    startsAt: '2030-02-01T18:00:30.000Z',
    prizes: ['A cake', 'A pie'],
    repeat: 'weekly',
    timeZone: 'Pacific/Chatham',
    unlisted: true,
    allowBots: true,
    official: true,
    ...part,
  };
  const tournament = { timeControl: null, gameSettings: STANDARD, ...plan } as Tournament;
  const form = formOf(tournament, STANDARD);
  expect(readPlan(form, HOST, NOW, tournament)).toEqual({ request: plan, faults: {} });
});
