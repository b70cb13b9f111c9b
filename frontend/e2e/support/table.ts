import { expect, type Page } from '@playwright/test';
import type { Charm } from '../../src/api/types';
import { button } from './shell';

export const LETTERS = ['A', 'B', 'C', 'D', 'E'];
export const NUMBERS = ['1', '2', '3', '4', '5'];

/** A point such as `B4`, a tile such as `tile-3`, or `reserve`. */
export const target = (page: Page, id: string) => page.locator(`[data-target="${id}"]`);
export const hint = (page: Page) => page.locator('[data-hint]');
export const panel = (page: Page, name: string) => page.getByRole('region', { name });
export const moveList = (page: Page) => panel(page, 'Moves').getByRole('listitem');
export const card = (page: Page, color: 'blue' | 'brown') =>
  page.getByRole('region', { name: new RegExp(`, ${color}$`) });

/** Waits for the player's turn, and then clicks each target. */
export async function pointAt(page: Page, ...ids: string[]): Promise<void> {
  await expect(hint(page)).toContainText('Your turn');
  for (const id of ids) await target(page, id).click();
}

export async function confirm(page: Page, label: string): Promise<void> {
  await button(page.getByRole('dialog'), label).click();
}

export async function endRound(page: Page): Promise<void> {
  await expect(hint(page)).toContainText('Your turn');
  await button(page, 'End the round…').click();
  await confirm(page, 'End the round');
}

/** Compares the stones that are drawn out of reserve, such as `blue B4` or `brown reveal`. */
export async function expectStones(pages: Page[], expected: string[]): Promise<void> {
  for (const page of pages) {
    await expect(page.locator('[data-board]')).toBeVisible();
    const drawn = () =>
      page
        .locator('[data-stone]:not([data-place="reserve"])')
        .evaluateAll((stones) =>
          stones.map(({ dataset }) => [dataset.stone, dataset.place].join(' ')).sort(),
        );
    await expect.poll(drawn).toEqual(expected.toSorted());
  }
}

/** The face-up tiles on a screen, by the name of their line. */
export async function faceUpTiles(page: Page): Promise<Record<string, string>> {
  await expect(page.locator('[data-tile]')).toHaveCount(LETTERS.length + NUMBERS.length);
  return page.locator('[data-tile]').evaluateAll((tiles) =>
    Object.fromEntries(
      tiles.flatMap((tile) => {
        const face = tile.querySelector<SVGElement>('[data-glyph]')?.dataset.glyph;
        return face ? [[tile.dataset.tile ?? '', face] as const] : [];
      }),
    ),
  );
}

export async function expectFaceUp(page: Page, lines: string[]): Promise<void> {
  await expect
    .poll(async () => Object.keys(await faceUpTiles(page)).sort())
    .toEqual(lines.toSorted());
}

/** Looks at both players' screens after a deal, so that a test can steer who wins. */
export async function peekAtRacks(player1: Page, player2: Page) {
  await expectFaceUp(player1, LETTERS);
  await expectFaceUp(player2, NUMBERS);
  const tiles = { ...(await faceUpTiles(player1)), ...(await faceUpTiles(player2)) };
  const lineOf = (lines: string[], tile: string) =>
    lines.find((line) => tiles[line] === tile) ?? '';
  return {
    tiles,
    lineOf,
    pointOf: (charm: Charm) => lineOf(LETTERS, charm) + lineOf(NUMBERS, charm),
  };
}

export const chatLines = (page: Page) => page.locator('[data-chat-line]');

export async function openChat(page: Page): Promise<void> {
  await page.getByRole('tab', { name: 'Chat' }).click();
}

export async function say(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}
