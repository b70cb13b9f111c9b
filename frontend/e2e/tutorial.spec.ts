import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { GAME_URL } from './support/games';
import { button, heading } from './support/shell';
import {
  confirm,
  endRound,
  expectFaceUp,
  expectStones,
  hint,
  LETTERS,
  panel,
  target,
} from './support/table';

async function pickIn(page: Page, lesson: string, ...ids: string[]) {
  await expect(heading(page, lesson)).toBeVisible();
  for (const id of ids) await target(page, id).click();
}

test('a first visit leads through the tutorial to the computer and an analysis', async ({
  newProfile,
}) => {
  const page = await newProfile({ ...PHONE, reducedMotion: 'reduce' });
  const flower = page.locator('[data-charm=flower]');
  await page.goto('/rules');
  await page.getByRole('link', { name: 'Learn by playing' }).click();

  await pickIn(page, 'Cast a stone', 'D5');
  await pickIn(page, 'Reveal a tile', 'tile-4');
  await confirm(page, 'Reveal');

  await test.step('the charm is not given away until a wrong try, which is not played', async () => {
    await expect(heading(page, 'Find a charm')).toBeVisible();
    await expectFaceUp(page, [...LETTERS, '4']);
    await expect(flower).toHaveCount(0);
    await target(page, 'B3').click();
    await expect(hint(page)).toContainText('Not quite');
    await expect(flower).toHaveCount(1);
    await expect(page.locator('[data-marked]')).toHaveAttribute('data-marked', 'B4');
    await expectStones([page], ['blue D5', 'blue reveal', 'brown E1', 'brown C2']);
    await expectAccessible(page);
    await target(page, 'B4').click();
  });

  await test.step('a reload keeps the place', async () => {
    await expect(heading(page, 'Swap')).toBeVisible();
    await page.reload();
    await pickIn(page, 'Swap', 'C2', 'B4');
    await confirm(page, 'Swap');
  });

  await pickIn(page, 'Read a bluff', 'tile-2');
  await confirm(page, 'Reveal');

  await test.step('ending too soon would lose, and ending in time wins', async () => {
    await expect(heading(page, 'Move a stone')).toBeVisible();
    await button(page, 'End the round…').click();
    await expect(hint(page)).toHaveText('Not yet: ending now would lose, 9 to 15.');
    await pickIn(page, 'Move a stone', 'D5', 'D3');
    await expect(heading(page, 'End the round')).toBeVisible();
    await button(page, 'End the round…').click();
    await confirm(page, 'End the round');
    await expect(hint(page)).toHaveText('You won the round, 24 to 15.');
    await expectAccessible(page);
    expect(await page.context().cookies()).toEqual([]);
  });

  await button(page, 'Play the easy computer').click();
  await expect(page).toHaveURL(GAME_URL);
  await endRound(page);
  await page.getByRole('link', { name: /costliest move|analyse this round/ }).click();
  await expect(panel(page, 'Chance of winning by ending now')).toBeVisible();
});
