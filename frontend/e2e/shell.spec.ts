import { becomeGuest } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { createInvite } from './support/games';
import { silenceableSocket } from './support/network';
import { button, expectFitsPhone, heading, menuButton, rowsOf } from './support/shell';

test('a socket that dies in silence is noticed within 10 s, and recovers with no reload', async ({
  newProfile,
}) => {
  const page = await newProfile();
  await becomeGuest(page);
  await createInvite(page);
  const socket = await silenceableSocket(page);
  await page.goto('/');
  await expect(rowsOf(page, 'Invites')).toHaveCount(1);
  let loads = 0;
  page.on('load', () => loads++);

  socket.silence();
  await createInvite(page);
  const notice = page.getByText('Connection lost');
  await notice.waitFor({ timeout: 10_000 });
  await expect(rowsOf(page, 'Invites')).toHaveCount(1);
  await expect(page.getByText('Challenges will show once you are connected.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Your link' }).click();
  await expect(heading(page, 'Waiting for the server')).toBeVisible();
  await expectAccessible(page);

  socket.restore();
  await expect(heading(page, 'Send this link to a friend')).toBeVisible();
  await page.goBack();
  await expect(rowsOf(page, 'Invites')).toHaveCount(2);
  await expect(notice).toBeHidden();
  expect(loads).toBe(0);
});

test('the theme and the sound setting survive a reload', async ({ newProfile }) => {
  const page = await newProfile({ colorScheme: 'light' });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('/');
  await expect(button(page, 'Play a stranger')).toBeVisible();
  const light = await paper();
  await button(page, 'Switch to the dark theme').click();
  await button(page, 'Turn sound off').click();

  await page.reload();
  await expect(button(page, 'Turn sound on')).toBeVisible();
  expect(await paper()).not.toBe(light);
  await button(page, 'Switch to the light theme').click();
  expect(await paper()).toBe(light);
});

test('on a phone the menu reaches every screen, and none scrolls sideways', async ({
  newProfile,
}) => {
  const page = await newProfile(PHONE);
  await page.goto('/no/such/page');
  await expect(heading(page, 'You found a void')).toBeVisible();
  await menuButton(page).tap();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const screens = {
    'My games': 'No games yet',
    Watch: 'Live games',
    Tournaments: 'Tournaments',
    Players: 'Players',
    Leaderboard: 'Leaderboard',
    'Tic-tac-toe': 'Tic-tac-toe',
    Register: 'Create an account',
    Play: /You know half/,
  };
  for (const [link, title] of Object.entries(screens)) {
    await menuButton(page).tap();
    await page.getByRole('banner').getByRole('link', { name: link, exact: true }).tap();
    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole('navigation')).toBeHidden();
    await expectFitsPhone(page);
  }
  await expectAccessible(page);
});
