import { becomeGuest } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { GAME_URL, gameOnScreen } from './support/games';
import { button, heading, notifications, openLive, rowsOf } from './support/shell';
import { board, control, openBoardNumber, squares } from './support/wall';

test('a search shows its wait, survives a reload, and can be cancelled from any screen', async ({
  newProfile,
}) => {
  const page = await newProfile();
  await page.goto('/');
  await button(page, 'Play a stranger').click();
  await expect(page.getByRole('timer')).toHaveText(/^0:(0[1-9]|[1-5]\d)$/);
  await page.reload();
  await expect(board(page, 6)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await button(page, 'Find an opponent').click();
  await expect(heading(page, 'Finding an opponent')).toBeVisible();

  await page.getByRole('link', { name: 'My games' }).click();
  await notifications(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(notifications(page)).toBeEmpty();
  expect((await page.request.get('/api/v1/queue')).status()).toBe(404);
});

test('closing a tab keeps the entry, and a match takes every other tab to the game', async ({
  newProfile,
}) => {
  const closing = await newProfile();
  await becomeGuest(closing);
  const [onQueue, elsewhere] = [
    await closing.context().newPage(),
    await closing.context().newPage(),
  ];
  await closing.goto('/');
  await button(closing, 'Play a stranger').click();
  await onQueue.goto('/queue');
  await elsewhere.goto('/rules');
  await expect(notifications(elsewhere)).toContainText('Finding an opponent');
  await closing.close();

  const wall = board(onQueue, await openBoardNumber(onQueue));
  await squares(wall).nth(4).click();
  await expect(wall).toContainText('You are X');
  await control(wall, 'Reset').click();
  await expect(wall).toContainText('Move to join as X');

  const stranger = await newProfile();
  await becomeGuest(stranger);
  const strangersOtherTab = await stranger.context().newPage();
  await openLive(strangersOtherTab, '/tictactoe');
  await stranger.goto('/');
  await button(stranger, 'Play a stranger').click();
  await expect(stranger).toHaveURL(GAME_URL);
  for (const tab of [onQueue, elsewhere, strangersOtherTab])
    await expect(tab).toHaveURL(stranger.url());

  // The entry stays matched for the whole game, which must not hold a tab on it.
  await elsewhere.goto('/');
  await expect(rowsOf(elsewhere, 'Your games')).toHaveCount(1);
  await expect(elsewhere).toHaveURL('/');
});

test('after 20 s the computer is offered, and taking it gives up the entry', async ({
  newProfile,
}) => {
  const page = await newProfile(PHONE);
  let waitedMs = 10_000;
  // The entry is aged on its way to the page, to spare the wait.
  await page.routeWebSocket('**/api/v1/ws', (browserSide) => {
    browserSide.connectToServer().onMessage((message) => {
      const joinedAt = new Date(Date.now() - waitedMs).toISOString();
      browserSide.send(String(message).replace(/"joinedAt":"[^"]+"/, `"joinedAt":"${joinedAt}"`));
    });
  });
  const offer = page.getByRole('region', { name: 'Play the computer instead?' });
  await page.goto('/');
  await button(page, 'Play a stranger').click();
  await expect(page.getByRole('timer')).toHaveText(/^0:1\d$/);
  await expect(offer).toBeHidden();

  waitedMs = 19_000;
  await page.reload();
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await offer.getByRole('button', { name: 'Hard' }).click();
  expect(await gameOnScreen(page)).toMatchObject({ computerLevel: 'hard' });
  expect((await page.request.get('/api/v1/queue')).status()).toBe(404);
});
