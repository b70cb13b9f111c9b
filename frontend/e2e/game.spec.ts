import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { GAME_URL } from './support/games';
import { button } from './support/shell';
import {
  card,
  confirm,
  endRound,
  expectFaceUp,
  expectStones,
  faceUpTiles,
  hint,
  LETTERS,
  moveList,
  NUMBERS,
  panel,
  peekAtRacks,
  pointAt,
} from './support/table';

async function meetByLink(host: Page, friend: Page) {
  await host.goto('/');
  await host.getByRole('link', { name: 'Play a friend' }).click();
  for (const name of ['Untimed', 'First to 2', 'Blue']) {
    await host.getByRole('radio', { name }).check();
  }
  await button(host, 'Create invite link').click();
  await friend.goto(await host.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await button(friend, 'Join the game').click();
  await expect(friend).toHaveURL(GAME_URL);
}

async function expectTotals(pages: Page[], totals: string[]) {
  for (const page of pages) {
    const row = panel(page, 'Scoring').getByRole('row', { name: 'Total' });
    await expect(row.getByRole('cell')).toHaveText(totals);
  }
}

async function expectRoundWins(pages: Page[], blue: number, brown: number) {
  for (const page of pages) {
    await expect(card(page, 'blue').getByRole('img', { name: `${blue} round` })).toBeVisible();
    await expect(card(page, 'brown').getByRole('img', { name: `${brown} round` })).toBeVisible();
  }
}

test('two people meet by link and play a whole game by pointing', async ({ newProfile }) => {
  const blue = await newProfile();
  const brown = await newProfile({ reducedMotion: 'reduce' });
  const both = [blue, brown];
  await meetByLink(blue, brown);
  const blueName = await card(brown, 'blue').locator('bdi').innerText();
  const brownName = await card(blue, 'brown').locator('bdi').innerText();

  await test.step('round 1 uses all six actions, with a reload in the middle', async () => {
    const { tiles, lineOf, pointOf } = await peekAtRacks(blue, brown);
    const sun = pointOf('blueSun');
    const blueVoid = lineOf(LETTERS, 'void');
    const [first, second, third] = [`${blueVoid}1`, `${blueVoid}2`, `${blueVoid}3`];
    const sunLine = lineOf(NUMBERS, 'blueSun');

    await expect(blue).toHaveTitle(/^Your turn/);
    await pointAt(blue, first);
    await expect(brown).toHaveTitle(/^Your turn/);
    await expect(blue).not.toHaveTitle(/^Your turn/);
    await expect(brown.locator('[data-last-move]')).toHaveAttribute('data-last-move', first);
    await pointAt(brown, sun);
    await expectStones(both, [`blue ${first}`, `brown ${sun}`]);

    await pointAt(blue, `tile-${sunLine}`);
    await confirm(blue, 'Reveal');
    await expectFaceUp(blue, [...LETTERS, sunLine]);
    await expect(panel(blue, 'What you know')).toContainText(
      `on ${sun}, and ${brownName} holds it`,
    );
    await pointAt(brown, second);

    const midRound = [`blue ${first}`, 'blue reveal', `brown ${sun}`, `brown ${second}`];
    await expectStones(both, midRound);
    await blue.reload();
    await expectStones(both, midRound);
    await expectFaceUp(blue, [...LETTERS, sunLine]);
    await expectAccessible(blue);

    await pointAt(blue, first, third);
    await pointAt(brown, second, 'reserve');
    await expectStones(both, [`blue ${third}`, 'blue reveal', `brown ${sun}`]);

    await pointAt(blue, third, sun);
    await confirm(blue, 'Swap');
    await expectStones(both, [`blue ${sun}`, 'blue reveal', 'blue swap', `brown ${third}`]);
    await pointAt(brown, `tile-${blueVoid}`);
    await confirm(brown, 'Reveal');
    await expect(panel(brown, 'What you know')).toContainText('You revealed a void');

    await endRound(blue);
    await expectTotals(both, ['15', '−1']);
    await expect(hint(blue)).toHaveText('You won the round, 15 to −1.');
    for (const page of both) {
      expect(await faceUpTiles(page)).toEqual(tiles);
      await expect(moveList(page)).toContainText([
        `cast on ${first}`,
        `cast on ${sun}`,
        `revealed line ${sunLine}: blue sun`,
        `cast on ${second}`,
        `moved ${first} to ${third}`,
        `took back ${second}`,
        `swapped ${third} with ${sun}`,
        `revealed line ${blueVoid}: void`,
        'ended the round',
      ]);
    }
    await expectRoundWins(both, 1, 0);
    await expectAccessible(blue);

    await button(blue, 'Ready').click();
    await expect(card(brown, 'blue')).toContainText('ready');
    await button(brown, 'Ready').click();
  });

  await test.step('brown opens round 2 and wins it, and blue skips the scoring', async () => {
    const { pointOf } = await peekAtRacks(blue, brown);
    await expectStones(both, []);
    await pointAt(brown, pointOf('brownSun'));
    await pointAt(blue, pointOf('flower'));
    await endRound(brown);
    await button(blue, 'Skip to the result').click();
    // Asked once and not awaited: in time, the scoring would have finished by itself.
    expect(await button(blue, 'Ready').isVisible()).toBe(true);
    await expectTotals(both, ['10', '15']);
    await expectRoundWins(both, 1, 1);
    for (const page of both) await button(page, 'Ready').click();
  });

  await test.step('brown ends round 3 on a tie, and so loses the game', async () => {
    const { lineOf } = await peekAtRacks(blue, brown);
    await pointAt(blue, `${lineOf(LETTERS, 'void')}1`);
    await endRound(brown);
    await expect(blue.getByRole('heading', { level: 1 })).toHaveText('You won the game');
    await expect(hint(brown)).toHaveText(`${blueName} won the game. It ended 2 rounds to 1.`);
    await expectTotals(both, ['0', '0']);
    await expectRoundWins(both, 2, 1);
    await expectAccessible(brown);
  });
});
