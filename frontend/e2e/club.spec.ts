import type { Page } from '@playwright/test';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { startGame } from './support/games';
import { loseAnswers, writesOfTheApp } from './support/lostAnswers';
import { startServer } from './support/server';
import { button, expectFitsPhone, heading, menuButton, rowsOf } from './support/shell';
import { confirm, expectStones, openChat, pointAt, say } from './support/table';

const CLUB = 'The Wednesday Evening Stone Bluffers Ltd';
const NOTICE = '<b>Cup</b> on Friday';
const INSULT = 'You play like a turnip';
const PASSWORD = 'correct horse';

let server: Awaited<ReturnType<typeof startServer>>;

test.beforeAll(async () => {
  server = await startServer(['--members-only', '--no-sign-ups']);
});

test.afterAll(() => server.stop());

async function register(page: Page, username: string) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Email').fill(`${username}@example.com`);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Create account').click();
}

/** Gathers what a stranger's tab must never have: sockets, and requests that are refused. */
function trespassesOf(page: Page): string[] {
  const seen: string[] = [];
  page.on('websocket', (socket) => seen.push(socket.url()));
  page.on('response', (response) => {
    if (response.status() >= 400) seen.push(response.url());
  });
  return seen;
}

test('a private club is set up and run from the browser alone', async ({ newProfile }) => {
  const inClub = { baseURL: server.address, reducedMotion: 'reduce' } as const;
  const host = await newProfile({ ...inClub, ...PHONE });
  const [ada, bo] = [await newProfile(inClub), await newProfile(inClub)];
  // Each of the host's writes loses its first answer.
  const { during, repeated } = await loseAnswers(host);
  const press = (write: string, name: string) => during(write, () => button(host, name).dblclick());
  async function pressAndConfirm(write: string, name: string) {
    await button(host, `${name}…`).click();
    await during(write, () => confirm(host, name));
  }
  const openTab = (name: string) =>
    host.getByRole('navigation', { name: 'The host’s pages' }).getByRole('link', { name }).click();

  const joinLink = await test.step('the host names the club and makes a link', async () => {
    const printed = await server.printed(/become one by opening (\S+)/);
    await during('POST /auth/join-link', () => host.goto(printed));
    await expect(heading(host, 'Become this site’s host')).toBeVisible();
    await expectAccessible(host);
    await register(host, 'Hanna');
    await host.getByRole('link', { name: 'Name the site and invite people' }).click();
    await host.getByLabel('The site’s name').fill(CLUB);
    await host.getByLabel('Notice', { exact: true }).fill(NOTICE);
    await press('PATCH /host/site', 'Save');
    await expect(host).toHaveTitle(`Site · ${CLUB}`);

    await host.getByLabel('Label').fill('Founders');
    await host.getByLabel('Uses').fill('3');
    await press('POST /host/join-links', 'Make a join link');
    await expect(rowsOf(host, 'Join links')).toContainText(['0 of 3 uses']);
    await expect(rowsOf(host, 'Join links')).toHaveCount(1);
    await expectFitsPhone(host);
    await expectAccessible(host);
    return host.getByRole('textbox', { name: 'Join link' }).inputValue();
  });

  const game = await test.step('two members join and play, and one reports the other', async () => {
    for (const [page, name] of [
      [ada, 'Ada'],
      [bo, 'Bob'],
    ] as const) {
      await page.goto(joinLink);
      await expect(heading(page, `Join ${CLUB}`)).toBeVisible();
      await register(page, name);
      await expect(page.getByRole('region', { name: 'From the host' })).toHaveText(NOTICE);
    }
    const gameId = await startGame(ada, bo);
    await Promise.all([ada, bo].map((page) => page.goto(`/games/${gameId}`)));
    await pointAt(ada, 'C3');
    await expectStones([bo], ['blue C3']);
    await Promise.all([ada, bo].map(openChat));
    await say(bo, INSULT);
    await button(ada, 'Report this message').click();
    await ada.getByLabel('What happened?').fill('Rude');
    await button(ada, 'Send report').click();
    await button(ada, 'Close').click();
    return { gameId, path: `/games/${gameId}` };
  });

  await test.step('the host deals with the report', async () => {
    await host.goto('/');
    await expect(menuButton(host)).toHaveAccessibleName(/1 waiting for you/);
    await menuButton(host).click();
    await host.getByRole('link', { name: 'Run the site 1 open report' }).click();
    const report = host.getByRole('region', { name: 'Report 1, about Bob' });
    await expect(report.getByRole('blockquote')).toHaveText(['Rude', INSULT]);
    await press('PATCH /host/users/{username}', 'Silence');
    await expect(report.getByRole('status')).toContainText('Silenced');
    await expectAccessible(host);
    await pressAndConfirm('POST /host/reports/{number}/close', 'Close report');
    await expect(host.getByText('No reports wait for you.')).toBeVisible();

    await say(bo, 'And another thing');
    await expect(bo.getByText('The host has silenced you')).toBeVisible();
  });

  await test.step('the host clears a share, makes a reset link and revokes the join link', async () => {
    const share = { gameId: game.gameId, roundNumber: 1, visibility: 'public' };
    await callApi(ada, 'POST', '/shares', share);
    await openTab('People');
    await host.getByLabel('Find a user').fill('ada@');
    await expect(rowsOf(host, 'Found')).toHaveCount(1);
    await expectAccessible(host);
    await rowsOf(host, 'Found').getByRole('link').click();
    await press('POST /host/users/{username}/reset-link', 'Make a reset link');
    await expect(host.getByRole('textbox', { name: 'Reset link' })).toHaveValue(
      /\/reset-password#token=./,
    );
    await expectAccessible(host);
    await pressAndConfirm('DELETE /host/shares/{code}', 'Clear share');
    await expect(host.getByText('No replays shared in public yet.')).toBeVisible();

    await openTab('Site');
    await pressAndConfirm('DELETE /host/join-links/{id}', 'Revoke');
    await expect(rowsOf(host, 'Join links')).toContainText(['2 of 3 uses · Revoked']);
    expect([...repeated].sort()).toEqual(writesOfTheApp('club'));
  });

  await test.step('the figures and the record tell of it', async () => {
    await openTab('Figures');
    await expect(host.getByRole('img', { name: /^Players by day: highest 2/ })).toBeVisible();
    await expectAccessible(host);
    await openTab('Record');
    await expect(rowsOf(host, 'Who did what')).toContainText([
      'Revoked a join link',
      'Cleared a replay that Ada had shared',
      'Made a reset link for Ada',
      'Closed report 1, about Bob',
      'Silenced Bob',
      'Made a join link',
      'Set the notice',
      'Named the site',
      'Made Hanna a host',
    ]);
    await expect(rowsOf(host, 'Who did what')).toHaveCount(9);
    await expectAccessible(host);
  });

  await test.step('a stranger sees only the sign-in page, and then the game', async () => {
    const stranger = await newProfile(inClub);
    await stranger.goto(joinLink);
    await expect(heading(stranger, 'This link no longer works')).toBeVisible();
    const trespasses = trespassesOf(stranger);
    await stranger.goto(game.path);
    await expect(heading(stranger, `Sign in to ${CLUB}`)).toBeVisible();
    await expect(stranger.getByRole('link')).toHaveText(['Skip to the content', CLUB]);
    await expectAccessible(stranger);
    await stranger.getByLabel('Username or email').fill('Ada');
    await stranger.getByLabel('Password').fill(PASSWORD);
    expect(trespasses).toEqual([]);
    await button(stranger, 'Sign in').click();
    await expectStones([stranger], ['blue C3']);

    await menuButton(stranger).click();
    await expect(stranger.getByRole('link', { name: 'Run the site' })).toHaveCount(0);
    await button(stranger, 'Sign out').click();
    await expect(heading(stranger, `Sign in to ${CLUB}`)).toBeVisible();
  });

  await test.step('a member who is banned is shown the door', async () => {
    await host.goto('/host/people/Bob');
    await pressAndConfirm('PATCH /host/users/{username}', 'Ban');
    await expect(bo.getByRole('dialog', { name: 'You have been signed out' })).toBeVisible();
    await expect(bo).toHaveURL('/login');
  });
});
