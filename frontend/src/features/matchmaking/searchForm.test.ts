import { afterEach, expect, test, vi } from 'vitest';
import { USUAL_FORMAT } from './formats';
import { readSearch } from './readSearch';
import { DEFAULT_SEARCH, lastSearch, type SearchForm } from './searchForm';

const read = (change: Partial<SearchForm>, guest = false) =>
  readSearch({ ...DEFAULT_SEARCH, ...change }, { guest });

afterEach(() => vi.unstubAllGlobals());

test('an untouched form asks for the usual format', () => {
  expect(read({})).toEqual({ wishes: USUAL_FORMAT.wishes, faults: {} });
});

test('a rated game is asked for only where there can be one', () => {
  expect(read({ stakes: 'rated' }).wishes.rated).toBe(true);
  expect(read({ stakes: 'casual' }).wishes.rated).toBe(false);
  expect(read({ stakes: 'rated' }, true).wishes.rated).toBeUndefined();
  expect(read({ stakes: 'rated', clock: 'untimed' }).wishes.rated).toBeUndefined();
});

test.each([
  [{ minRating: '' }, 'minRating'],
  [{ maxRating: '10001' }, 'maxRating'],
  [{ minRating: '1800' }, 'maxRating'],
])('a range with %o is at fault in %s', (change, field) => {
  expect(Object.keys(read({ range: 'custom', ...change }).faults)).toEqual([field]);
});

test.each([
  ['{"clock":"2 + 1","length":"1","minRating":7}', { length: '1' }],
  ['null', {}],
  ['{', {}],
])('of a stored %s, only what is still an option comes back', (stored, kept) => {
  vi.stubGlobal('localStorage', { getItem: () => stored });
  expect(lastSearch.recall()).toEqual({ ...DEFAULT_SEARCH, ...kept });
});
