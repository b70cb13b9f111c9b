import { expect, test } from 'vitest';
import type { Tournament } from '../../api/types';
import { featured } from './featured';

const KINDS = {
  soonest: { status: 'scheduled' },
  official: { status: 'scheduled', official: true },
  closed: { status: 'running' },
  open: { status: 'running', openToEntries: true },
  rated: { status: 'running', openToEntries: true, rated: true },
  yours: { status: 'running', you: 'entered' },
  left: { status: 'running', you: 'withdrawn' },
  removed: { status: 'running', openToEntries: true, you: 'removed' },
} satisfies Record<string, Partial<Tournament>>;

test.each<[(keyof typeof KINDS)[], string | undefined]>([
  [['open', 'yours', 'official'], 'yours'],
  [['closed', 'open', 'official'], 'open'],
  [['left', 'official'], 'left'],
  [['rated', 'removed', 'soonest', 'official'], 'official'],
  [['closed', 'soonest'], 'soonest'],
  [['closed'], undefined],
])('of %j, a guest is shown %s', (ids, expected) => {
  const tournaments = ids.map((id) => ({ id, ...KINDS[id] }) as Tournament);
  expect(featured(tournaments, false)?.id).toBe(expected);
});
