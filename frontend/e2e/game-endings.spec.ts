import type { Page } from '@playwright/test';
import type { Game } from '../src/api/types';
import { becomeGuest } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { createInvite } from './support/games';
import { button } from './support/shell';
import { card, confirm, expectStones, hint, pointAt, target } from './support/table';
import { cast, seatPlayers } from './support/tableSetup';

async function backOut(page: Page, warning: string) {
  await expect(page.getByRole('dialog')).toContainText(warning);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('what cannot be undone asks first', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  await play(blue, cast('A1'));
  await play(brown, cast('B2'));
  const { version } = await callApi<Game>(blue, 'GET', url);
  await blue.goto(url);

  await pointAt(blue, 'tile-1');
  await expectAccessible(blue);
  await backOut(blue, 'Reveal the tile on line 1?');
  await pointAt(blue, 'A1', 'B2');
  await backOut(blue, 'Swap A1 with B2?');
  await button(blue, 'End the round…').click();
  await backOut(blue, 'a tie loses');
  await button(blue, 'Resign…').click();
  await backOut(blue, 'wins the whole game');
  await target(blue, 'tile-1').click();
  await button(blue, 'Cancel').dblclick();

  await expectStones([blue], ['blue A1', 'brown B2']);
  expect(await callApi<Game>(blue, 'GET', url)).toMatchObject({ version });
});

test('after a resignation, a rematch takes both to a new game', async ({ newProfile }) => {
  const { blue, brown, names, url, play } = await seatPlayers(newProfile);
  await play(blue, cast('A1'));
  await Promise.all([blue.goto(url), brown.goto(url)]);

  await button(blue, 'Resign…').click();
  await confirm(blue, 'Resign');
  await expect(hint(brown)).toHaveText(`You won the game. ${names.blue} resigned.`);

  await button(blue, 'Rematch').click();
  await expect(button(blue, 'Rematch offered')).toBeDisabled();
  await button(brown, 'Accept the rematch').click();
  await expect(hint(brown)).toContainText('Your turn');
  await expect(card(blue, 'brown')).toContainText(names.blue);
  await expect(blue).toHaveURL(brown.url());
  await expect(blue).not.toHaveURL(url);

  await blue.goBack();
  await expect(blue.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();

  await button(brown, 'Abort…').click();
  await confirm(brown, 'Abort');
  await expect(hint(brown)).toContainText('Game called off. It was aborted');
});

test('leaving a first-to-N game loses it, even when ahead', async ({ newProfile }) => {
  const winCondition = { type: 'firstToN', targetWins: 3 } as const;
  const { blue, brown, names, url, play } = await seatPlayers(newProfile, { winCondition });
  await play(blue, { type: 'endRound' });
  await brown.goto(url);
  await expect(hint(brown)).toContainText('You won the round, 0 to 0.');

  await button(brown, 'Leave…').click();
  await expect(brown.getByRole('dialog')).toContainText('leaving now loses it');
  await confirm(brown, 'Leave');
  await expect(hint(brown)).toHaveText(`${names.blue} won the game. You left between rounds.`);
});

test('a game that is missing or never began says so', async ({ newProfile }) => {
  const page = await newProfile();
  await becomeGuest(page);
  for (const id of ['00000000-0000-4000-8000-000000000000', 'cut-short']) {
    await page.goto(`/games/${id}`);
    await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
  }

  const { gameId, code } = await createInvite(page);
  await callApi(page, 'DELETE', `/invites/${code}`);
  await page.goto(`/games/${gameId}`);
  await expect(page.getByText('The invite was cancelled.')).toBeVisible();
});

test('the rules page has pictures and credits the rulebook', async ({ newProfile }) => {
  const page = await newProfile();
  await page.goto('/rules');
  const example = page.getByRole('figure', { name: 'Blue wins, 9 to 5' });
  await expect(example.locator('[data-charm]')).toHaveCount(3);
  await expect(page.getByRole('link', { name: 'public rulebook' })).toBeVisible();
  await expectAccessible(page);
});
