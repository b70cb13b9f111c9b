import type { Page } from '@playwright/test';
import type { Game } from '../src/api/types';
import { becomeGuest } from './support/accounts';
import { callApi } from './support/api';
import { expect, test } from './support/fixtures';
import { createInvite, GAME_URL } from './support/games';
import { silenceableSocket } from './support/network';
import { button } from './support/shell';
import { card, confirm, expectStones, hint, moveList, pointAt } from './support/table';
import { FIVE_MINUTES, seatPlayers } from './support/tableSetup';

const clock = (page: Page, color: 'blue' | 'brown') => card(page, color).getByRole('timer');

/** Holds a running clock against the server's deadline. The tests share the server's machine. */
async function expectTrueClock(page: Page, color: 'blue' | 'brown') {
  const { deadlineAt } = await callApi<Game>(page, 'GET', new URL(page.url()).pathname);
  const secondsOff = async () => {
    const [minutes = NaN, seconds = NaN] = (await clock(page, color).innerText())
      .split(':')
      .map(Number);
    return Math.abs(minutes * 60 + seconds - (Date.parse(deadlineAt ?? '') - Date.now()) / 1000);
  };
  await expect.poll(secondsOff).toBeLessThan(1.5);
}

test('strangers are matched, and one comes back from an outage without a reload', async ({
  newProfile,
}) => {
  const joinQueue = async () => {
    const page = await newProfile();
    const socket = await silenceableSocket(page);
    await page.goto('/');
    await button(page, 'Play a stranger').click();
    return { page, socket };
  };
  const [first, second] = [await joinQueue(), await joinQueue()];
  await expect(first.page).toHaveURL(GAME_URL);
  await expect(second.page).toHaveURL(first.page.url());
  await expect(hint(first.page)).toContainText(/\d+\ss to make a first move/);

  const firstIsBlue = (await hint(first.page).innerText()).startsWith('Your turn');
  const [{ page: blue, socket }, { page: brown }] = firstIsBlue ? [first, second] : [second, first];
  await expect(card(brown, 'blue')).toContainText('online');
  await pointAt(blue, 'A1');
  await expect(moveList(blue)).toHaveCount(1);
  let pageLoads = 0;
  blue.on('load', () => (pageLoads += 1));

  socket.silence();
  await pointAt(brown, 'B2');
  await expect(hint(blue)).toContainText('You are offline', { timeout: 15_000 });
  await expectStones([blue], ['blue A1']);

  socket.restore();
  await expectStones([blue, brown], ['blue A1', 'brown B2']);
  await expectTrueClock(blue, 'blue');
  await expect(clock(blue, 'brown')).toHaveText(await clock(brown, 'brown').innerText());
  await pointAt(blue, 'C3');
  await expectStones([brown], ['blue A1', 'brown B2', 'blue C3']);
  expect(pageLoads).toBe(0);

  await button(blue, 'Resign…').click();
  await confirm(blue, 'Resign');
  await expect(hint(brown)).toContainText('You won the game');
  await blue.close();
  await expect(card(brown, 'blue')).toContainText('away', { timeout: 20_000 });
});

test('clocks are right on devices whose own are minutes off', async ({ newProfile }) => {
  const { blue, brown, url } = await seatPlayers(newProfile, { timeControl: FIVE_MINUTES });
  await blue.clock.setSystemTime(Date.now() + 7 * 60_000);
  await brown.clock.setSystemTime(Date.now() - 4 * 60_000);
  await Promise.all([blue.goto(url), brown.goto(url)]);

  for (const page of [blue, brown]) {
    await expectTrueClock(page, 'blue');
    await expect(clock(page, 'brown')).toHaveText('5:00');
  }
  await expect(clock(blue, 'blue')).not.toHaveText(await clock(blue, 'blue').innerText());
});

test('a low clock warns in tenths, and then the round and the game time out', async ({
  newProfile,
}) => {
  const timeControl = { startingSeconds: 5, incrementSeconds: 0, betweenRoundSeconds: 5 };
  const [blue, brown] = [await newProfile(), await newProfile()];
  const { username: blueName } = await becomeGuest(blue);
  await becomeGuest(brown);
  // The page is open before the clock starts, so that a slow load cannot use the time up.
  const { gameId, code } = await createInvite(brown, { timeControl, color: 'brown' });
  await brown.goto(`/games/${gameId}`);
  await expect(brown.getByRole('textbox', { name: 'Invite link' })).toBeVisible();
  await callApi(blue, 'POST', `/invites/${code}/accept`);

  await expect(clock(brown, 'blue')).toHaveText(/^0:0\d\.\d$/);
  await expect(clock(brown, 'blue')).toHaveAccessibleName(/running low/);

  await button(brown, 'Ready').click();
  await expect(brown.getByText(`Waiting for ${blueName} ·`)).toContainText(/\d\ss/);
  await expect(moveList(brown)).toContainText(['ran out of time']);
  await expect(hint(brown)).toHaveText(
    `You won the game. ${blueName} did not get ready for the next round in time.`,
  );
});
