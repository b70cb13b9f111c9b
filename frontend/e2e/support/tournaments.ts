import { expect, type Page } from '@playwright/test';
import type { Tournament, TournamentRequest } from '../../src/api/types';
import { callApi } from './api';
import { GAME_URL } from './games';
import { FIVE_MINUTES } from './tableSetup';

export const banner = (page: Page) => page.getByRole('region', { name: 'Where it stands' });

/** Gives its path, which is also its route. It starts in an hour. The profile needs an account. */
export async function createTournament(organiser: Page, plan: Partial<TournamentRequest>) {
  const { id } = await callApi<Tournament>(organiser, 'POST', '/tournaments', {
    name: 'Town Cup',
    startsAt: new Date(Date.now() + 3_600_000),
    winCondition: { type: 'firstToN', targetWins: 1 },
    timeControl: FIVE_MINUTES,
    ...plan,
  });
  return `/tournaments/${id}`;
}

/** Waits for a tab to be taken to a game, and gives that game's path. */
export async function calledGame(page: Page, lastGame?: string): Promise<string> {
  await expect(page).toHaveURL(({ pathname }) => GAME_URL.test(pathname) && pathname !== lastGame);
  return new URL(page.url()).pathname;
}
