import type { Page } from '@playwright/test';
import type { Charm, Game, Share } from '../src/api/types';
import { pointName } from '../src/features/board/state/names';
import { becomeGuest, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { gameOnScreen } from './support/games';
import { loseAnswers } from './support/lostAnswers';
import { button, expectFitsPhone, heading, rowsOf } from './support/shell';
import {
  card,
  confirm,
  endRound,
  expectStones,
  hint,
  moveList,
  panel,
  target,
} from './support/table';
import { cast, FIVE_MINUTES, seatPlayers } from './support/tableSetup';
import { doubleTap } from './support/touch';

const STILL = { reducedMotion: 'reduce' } as const;
const WHOLE = { ratio: 1 };
const LARGE_AND_RANDOM =
  'This variant has a 7 × 7 board and a random pool that may add a moon (+8) or a thorn (−10).';

const option = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

async function choose(page: Page, ...names: string[]) {
  for (const name of names) await option(page, name).check();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Puts both players' halves together, so that a test can steer who wins. */
async function pointOf(charm: Charm, player1: Page, player2: Page) {
  const [first, second] = [await gameOnScreen(player1), await gameOnScreen(player2)];
  return pointName({
    leftIndex: first.round?.player1SightTiles.indexOf(charm) ?? -1,
    rightIndex: second.round?.player2SightTiles.indexOf(charm) ?? -1,
  });
}

test('a 7 × 7 game with a random pool is offered, played on a phone to a lead of three, and replayed', async ({
  newProfile,
}) => {
  const [host, phone] = [await newProfile(STILL), await newProfile({ ...PHONE, ...STILL })];
  await signUp(host);
  await host.goto('/new');
  await expect(heading(host, 'Play a friend')).toBeVisible();
  await expect(option(host, '7 × 7')).toBeHidden();
  await choose(host, '10 + 15', 'Brown', 'Other', 'Lead by 3', 'Rated');
  await expect(host.getByText('The rulebook’s standard match:')).toBeVisible();
  await button(host, 'More options').click();
  await choose(host, '7 × 7', 'Random pool');
  await expect(option(host, 'Rated')).toBeDisabled();
  await expect(host.getByText('A variant is never rated')).toBeInViewport();
  await expectAccessible(host);
  await button(host, 'Create invite link').click();

  await phone.goto(await host.getByLabel('Invite link').inputValue());
  await expect(
    phone.getByText(`${LARGE_AND_RANDOM} The first to be 3 rounds ahead wins.`),
  ).toBeVisible();
  await expectFitsPhone(phone);
  await button(phone, 'Join the game').tap();
  await expect(panel(phone, 'Variant')).toContainText(LARGE_AND_RANDOM);
  await expect(phone.locator('[data-tile]')).toHaveCount(14);
  await expect(button(phone, 'End the round…')).toBeInViewport(WHOLE);
  await expectFitsPhone(phone);

  // The phone is blue. It loses the second round by ending it level, and so needs five.
  for (const round of [1, 2, 3, 4, 5]) {
    await expect(heading(phone, `Round ${round}`)).toBeVisible();
    const game = await gameOnScreen(phone);
    const charms = game.round?.tiles.filter((tile) => tile !== 'void') ?? [];
    await expect(panel(phone, 'What you know').getByRole('listitem')).toHaveCount(charms.length);
    const sun = await pointOf('blueSun', host, phone);
    if (round % 2 === 0) {
      const action = cast(sun.replace(/\d/, (line) => String((Number(line) % 7) + 1)));
      await callApi(host, 'POST', `/games/${game.id}/moves`, { action });
    }
    await expect(hint(phone)).toContainText('Your turn');

    if (round === 2) {
      await endRound(phone);
    } else {
      await target(phone, sun).tap();
      await expect(hint(phone)).toContainText(`Cast on ${sun}? Tap it again`);
      if (round === 1) await expectAccessible(phone);
      await target(phone, sun).tap();
      await endRound(host);
      await expect(hint(phone)).toContainText(round < 5 ? 'round, 15 to 0' : 'You won the game');
    }
    await expect(panel(phone, 'Scoring').getByRole('row')).toHaveCount(charms.length + 3);
    await expect(phone.locator('[data-seals]')).toHaveAttribute('data-seals', 'intact');
    if (round === 5) break;
    await button(phone, 'Ready').tap();
    await button(host, 'Ready').click();
  }

  await expect(hint(phone)).toContainText('It ended 4 rounds to 1.');
  await expect(
    card(phone, 'blue').getByRole('img', { name: '4 rounds won, leading by 3 of the 3 needed' }),
  ).toBeVisible();
  const { id, round } = await gameOnScreen(phone);
  await phone.getByRole('link', { name: 'Replay and analyse this round' }).tap();
  await expect(panel(phone, 'What blue could tell')).toBeVisible();
  const charms = round?.tiles.filter((tile) => tile !== 'void') ?? [];
  await expect(phone.locator('[data-figure]')).toHaveCount(7 * charms.length);
  for (const charm of charms)
    await expect(phone.locator(`[data-figure][data-heat="${charm}"]`)).toHaveCount(7);
  await button(phone, 'Last turn').tap();
  await expect(hint(phone)).toContainText('You won the round, 15 to 0.');
  await expectFitsPhone(phone);
  await expectAccessible(phone);

  await callApi(phone, 'POST', `/games/${id}/rematch`);
  const share = await callApi<Share>(host, 'POST', '/shares', { gameId: id, roundNumber: 1 });
  await host.goto(`/shared/${share.code}?analysis=1`);
  await expect(panel(host, 'Costliest moves')).toBeVisible();
  await expect(host.getByRole('complementary')).toContainText(LARGE_AND_RANDOM);
  await host.goto('/new');
  for (const name of ['7 × 7', 'Random pool', 'Lead by 3'])
    await expect(option(host, name)).toBeChecked();
});

test('where points are too small for a finger, a tap aims and a second confirms', async ({
  newProfile,
}) => {
  const { blue, brown, url, play } = await seatPlayers(
    newProfile,
    { gameSettings: { boardSize: 7 }, timeControl: FIVE_MINUTES },
    { ...PHONE, ...STILL, viewport: { width: 740, height: 360 } },
  );
  await blue.goto(url);
  await expect(panel(blue, 'Variant')).toBeAttached();
  for (const part of [blue.locator('[data-board]'), button(blue, 'End the round…')])
    await expect(part).toBeInViewport(WHOLE);

  await target(blue, 'F6').tap();
  await expect(button(blue, 'Confirm')).toBeInViewport(WHOLE);
  const aimed = () => expect(hint(blue)).toContainText('Cast on G7?');
  expect(await doubleTap(target(blue, 'G7'), aimed)).toBe(2);
  await expect(moveList(blue)).toHaveText([/cast on G7/]);
  await play(brown, cast('A1'));

  // A slip is corrected without picking the stone again.
  await expect(hint(blue)).toContainText('Your turn');
  // Or on a quick machine the next tap on G7 would be part of the double tap before it.
  await hint(blue).tap();
  for (const point of ['G7', 'C3', 'B6']) await target(blue, point).tap();
  await expect(hint(blue)).toContainText('Move G7 to B6?');
  await target(blue, 'B6').tap();
  await expect(moveList(blue)).toHaveCount(3);
  await play(brown, cast('A2'));

  // A move from another tab ends the turn, and the aim with it.
  await expect(hint(blue)).toContainText('Your turn');
  await target(blue, 'E5').tap();
  await play(blue, cast('D1'));
  await play(brown, cast('A3'));
  await expectStones([blue], ['blue B6', 'blue D1', 'brown A1', 'brown A2', 'brown A3']);

  // A mouse needs no second click.
  await target(blue, 'F2').click();
  await expect(moveList(blue)).toHaveCount(7);
  await callApi(blue, 'POST', `${url}/resign`);
});

test('a 4 × 4 game with one’s own scoring is played against the computer by keyboard', async ({
  newProfile,
}) => {
  const page = await newProfile(STILL);
  await becomeGuest(page);
  const { during } = await loseAnswers(page);
  await page.goto('/new?opponent=computer');
  await choose(page, 'Hard', 'First to 1', 'Blue');
  await button(page, 'More options').press('Enter');
  await option(page, '5 × 5').focus();
  await press(page, 'ArrowLeft', 'Tab', 'ArrowLeft');
  await expect(page.getByLabel('Own sun')).toHaveValue('15');
  await page.getByLabel('Revealed void').fill('-4');
  await page.getByLabel('Flower').fill('60');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toHaveText('A whole number from −50 to 50.');
  await page.getByLabel('Flower').fill('-7');
  await expect(page.getByText('Hard may be no stronger than Medium.')).toBeVisible();
  await during('POST /games', () => press(page, 'Enter'));

  expect(await gameOnScreen(page)).toMatchObject({ computerLevel: 'hard' });
  await expect(panel(page, 'Variant')).toContainText(
    'a 4 × 4 board, −7 points for the flower and −4 points for each void you reveal.',
  );
  await expect(panel(page, 'What you know')).toContainText('worth −7');
  await expectAccessible(page);
  await target(page, 'C3').focus();
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'e', '5');
  await expect(button(page, 'D4, empty')).toBeFocused();
  await press(page, 'a', 'ArrowDown', 'Enter');
  await expect(page.getByRole('dialog')).toContainText('and 4 points if the tile is a void');
  await confirm(page, 'Reveal');

  // The computer may end the round itself.
  await expect(hint(page)).toContainText(/Your turn|won the game/);
  await expect(moveList(page)).toHaveCount(2);
  if ((await gameOnScreen(page)).status === 'active')
    await press(page, 'Tab', 'Enter', 'Tab', 'Enter');
  await expect(hint(page)).toContainText('won the game');
  await expectSheetToAddUp(page, await gameOnScreen(page));
});

async function expectSheetToAddUp(page: Page, { round }: Game) {
  for (const [column, seat] of (['player1', 'player2'] as const).entries()) {
    const cells = panel(page, 'Scoring').locator(`tbody td:nth-of-type(${column + 1})`);
    const entries = (await cells.allInnerTexts()).map(
      (text) => Number(text.replace('−', '-')) || 0,
    );
    expect(entries.reduce((sum, entry) => sum + entry)).toBe(round?.scoring?.points[seat]);
  }
}

test('a search for a variant is a challenge that says what differs, and the rules explain it', async ({
  newProfile,
}) => {
  const [seeker, taker] = [await newProfile(), await newProfile(PHONE)];
  await seeker.goto('/queue?options');
  await choose(seeker, 'Full bloom');
  await button(seeker, 'Find an opponent').click();
  await expect(heading(seeker, 'Finding an opponent')).toBeVisible();
  await expect(seeker.getByText('Other scoring · Casual')).toBeVisible();

  const sentence = 'This variant has 25 points for the flower.';
  await taker.goto('/');
  const row = rowsOf(taker, 'Open challenges').filter({ hasText: sentence });
  await expect(row.getByRole('button')).toHaveAccessibleDescription(sentence);
  await expect(button(taker, 'Play a stranger')).toContainText('0 waiting');
  await expectFitsPhone(taker);
  await row.getByRole('button').tap();
  await expect(panel(seeker, 'Variant')).toContainText(sentence);
  await callApi(seeker, 'POST', `/games/${(await gameOnScreen(seeker)).id}/resign`);

  await expect(hint(taker)).toContainText('You won the game');
  await taker.getByRole('link', { name: 'How variants work' }).tap();
  await expect(taker.getByRole('heading', { name: 'Variants' })).toBeInViewport();
  await expect(taker.getByText('the moon earns 8 points, and the thorn costs 10')).toBeVisible();
  await expectFitsPhone(taker);
  await expectAccessible(taker);
});
