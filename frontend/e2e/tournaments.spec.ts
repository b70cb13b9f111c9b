import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { AWKWARD_NAME, becomeGuest, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { startGame } from './support/games';
import { useOwnServer } from './support/ownServer';
import {
  bell,
  button,
  expectFitsPhone,
  heading,
  notifications,
  openLive,
  rowsOf,
} from './support/shell';
import { countSounds } from './support/sounds';
import { confirm, hint, panel } from './support/table';
import { FIVE_MINUTES } from './support/tableSetup';
import { banner, calledGame, createTournament } from './support/tournaments';

// A listed tournament would show on other tests' start pages.
const onOwnServer = useOwnServer();

const link = (page: Page, name: string) => page.getByRole('link', { name });
const resign = (page: Page, game: string) => callApi(page, 'POST', `${game}/resign`);

async function downloaded(page: Page, label: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await file.path(), 'utf8');
}

test('four players finish a knockout, and a visitor follows it to the podium', async ({
  newProfile,
}) => {
  const organiser = await newProfile(onOwnServer({ timezoneId: 'Asia/Kolkata' }));
  const phone = await newProfile(onOwnServer(PHONE));
  const third = await newProfile(onOwnServer());
  const fourth = await newProfile(onOwnServer());
  const visitor = await newProfile(onOwnServer({ timezoneId: 'UTC', locale: 'en-GB' }));
  const { username } = await signUp(organiser);
  const notesStruck = await countSounds(phone);

  await organiser.goto('/tournaments');
  await expect(link(organiser, 'Organise')).toBeVisible();
  await expectAccessible(organiser);
  await link(organiser, 'Organise').click();
  await organiser.getByLabel('Name').fill(AWKWARD_NAME);
  await organiser.getByLabel('Start, in your own time').fill('2099-01-02T19:00');
  await organiser.getByLabel('First to 1').check();
  await button(organiser, 'More options').click();
  await organiser.getByLabel('1st prize').fill('A cake');
  await organiser.getByLabel('2nd prize').fill('A pie');
  await organiser.getByLabel('Seconds between stages').fill('0');
  await expectAccessible(organiser);
  await button(organiser, 'Create the tournament').dblclick();
  await expect(heading(organiser, AWKWARD_NAME)).toBeVisible();
  const url = new URL(organiser.url()).pathname;
  await expect(button(organiser, 'Start now…')).toHaveAccessibleDescription(/once two have joined/);
  await button(organiser, 'Join').dblclick();

  await visitor.goto(url);
  await expect(banner(visitor)).toContainText('13:30');
  await expect(rowsOf(visitor, 'Prizes')).toHaveText(['1st A cake', '2nd A pie']);
  expect(await downloaded(visitor, 'Add to calendar')).toContain('20990102T133000Z');

  await phone.goto('/');
  await rowsOf(phone, 'Next tournament').getByRole('link').tap();
  await button(phone, 'Join as a guest').tap();
  await expect(banner(phone)).toContainText('You are in');
  for (const player of [third, fourth]) {
    await becomeGuest(player);
    await callApi(player, 'POST', `${url}/join`);
    await openLive(player, '/leaderboard');
  }
  await expect(panel(visitor, 'Entrants (4)').getByRole('row')).toHaveCount(4);

  // Equal ratings are seeded as they joined, so the first meets the fourth.
  await button(organiser, 'Start now…').click();
  await confirm(organiser, 'Start now');
  const upper = await calledGame(organiser);
  const lower = await calledGame(phone);
  await expect(fourth).toHaveURL(upper);
  await expect(third).toHaveURL(lower);
  expect(await notesStruck()).toBeGreaterThan(0);
  await expect(panel(phone, 'Tournament')).toContainText(AWKWARD_NAME);
  await expect(hint(organiser)).toContainText('or you lose the game');

  const stage = (name: string) => visitor.getByRole('list', { name, exact: true });
  await expect(stage('Semi-finals').getByRole('link', { name: 'In play' })).toHaveCount(2);
  await button(fourth, 'Resign…').click();
  await confirm(fourth, 'Resign');
  await expect(stage('Final')).toHaveText(new RegExp(`${username}\\s*To be decided`));
  await link(fourth, 'Back to the tournament').click();
  await expect(banner(fourth)).toContainText('You have been knocked out');
  await expectAccessible(visitor);

  await resign(third, lower);
  const final = await calledGame(phone, lower);
  await expect(organiser).toHaveURL(final);
  await stage('Final').getByRole('link').click();
  await expect(visitor).toHaveURL(final);
  await resign(phone, final);
  await link(visitor, 'Back to the tournament').click();
  await expect(banner(visitor)).toContainText(`Won by ${username}`);
  await expect(rowsOf(visitor, 'Podium')).toHaveText([/^1st .* A cake$/, /^2nd .* A pie$/, /^3rd/]);
  expect(await downloaded(visitor, 'Results as CSV')).toContain(`\n1,${username},`);

  await link(phone, 'Back to the tournament').tap();
  await expect(panel(phone, 'Podium')).toBeVisible();
  await expectFitsPhone(phone);
  await expectAccessible(phone);
  await panel(visitor, 'Podium').getByRole('link', { name: username }).click();
  await expect(rowsOf(visitor, 'Trophies')).toHaveText([/1st.*4 entrants.*A cake/]);
});

test('a league is a cross-table, whose slow games take nobody anywhere', async ({ newProfile }) => {
  const page = await newProfile(onOwnServer(PHONE));
  const other = await newProfile(onOwnServer());
  const { username } = await signUp(page);
  const url = await createTournament(page, {
    format: 'roundRobin',
    timeControl: undefined,
    daysPerMove: 1,
    startsAt: new Date(Date.now() + 600_000).toISOString(),
  });
  await openLive(page, '/tournaments');
  await expect(bell(page)).toBeVisible();
  await callApi(page, 'POST', `${url}/join`);
  await bell(page).tap();
  await link(page, 'Your tournament starts soon: Town Cup').tap();
  await expect(banner(page).getByRole('timer')).toHaveText(/^(9:\d\d|10:00)$/);

  let opponent = '';
  for (let joined = 1; joined < 6; joined++) {
    await other.context().clearCookies();
    opponent = (await becomeGuest(other)).username;
    await callApi(other, 'POST', `${url}/join`);
  }
  await callApi(page, 'POST', `${url}/start`);
  const box = page.getByRole('group', { name: 'Cross-table' });
  await expect(box.getByRole('link', { name: /^Watch/ })).toHaveCount(30);
  await expect(banner(page)).toContainText('Your turn against');

  const game = await link(page, `Watch ${username} against ${opponent}`).getAttribute('href');
  await resign(other, game ?? '');
  await expect(link(page, `1 for ${username} against ${opponent}`)).toHaveText('1');
  await expect(link(page, `0 for ${opponent} against ${username}`)).toHaveText('0');
  await expect(page).toHaveURL(url);

  await expectFitsPhone(page);
  await box.press('ArrowRight');
  await expect.poll(() => box.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  await expectAccessible(page);
});

test('an arena shows each result before the next game, and ranks its players', async ({
  newProfile,
}) => {
  const page = await newProfile(onOwnServer());
  const other = await newProfile(onOwnServer());
  const { username } = await signUp(page);
  await becomeGuest(other);
  const url = await createTournament(page, { format: 'arena' });
  for (const player of [page, other]) {
    await callApi(player, 'POST', `${url}/join`);
    await openLive(player, url);
  }
  await callApi(page, 'POST', `${url}/start`);

  const first = await calledGame(page);
  await expect(hint(page)).toContainText('first move');
  const ended = performance.now();
  await resign(other, first);
  const second = await calledGame(page, first);
  expect(performance.now() - ended).toBeGreaterThan(2900);
  await button(page, 'Pause after this game').click();
  await expect(button(page, 'Pair me again')).toBeVisible();
  await resign(other, second);

  await link(page, 'Back to the tournament').click();
  await expect(banner(page)).toContainText(/Closes in \d+:\d\d.*You are withdrawn/);
  const leader = panel(page, 'Ranking').getByRole('row', { name: `1 ${username}` });
  await expect(leader.getByRole('cell').first()).toHaveText('4');
  await expect(rowsOf(page, 'Results')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Join again').click();
  await calledGame(page);
});

test('a pairing takes nobody out of a running clock, and a no-show can come back', async ({
  newProfile,
}) => {
  const page = await newProfile(onOwnServer());
  const other = await newProfile(onOwnServer());
  await signUp(page);
  const url = await createTournament(page, {
    format: 'roundRobin',
    breakSeconds: 600,
    // On the first turn, a fallen flag is a no-show.
    timeControl: { ...FIVE_MINUTES, startingSeconds: 5 },
  });
  await callApi(page, 'POST', `${url}/join`);
  for (let joined = 1; joined < 4; joined++) {
    await other.context().clearCookies();
    await becomeGuest(other);
    await callApi(other, 'POST', `${url}/join`);
  }
  const friendly = `/games/${await startGame(page, other, { timeControl: FIVE_MINUTES })}`;
  await openLive(page, friendly);
  await callApi(page, 'POST', `${url}/start`);
  await expect(notifications(page)).toContainText('Your tournament game has begun');
  await expect(page).toHaveURL(friendly);
  await resign(other, friendly);

  await expect(notifications(page)).not.toContainText('has begun', { timeout: 20_000 });
  await page.goto(url);
  await expect(banner(page)).toContainText('You did not make a first move in time');
  await button(page, 'Join again').click();
  await expect(banner(page)).toContainText('you will be taken to your next game');
});
