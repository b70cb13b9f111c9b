import { expect, type Locator, type Page } from '@playwright/test';
import type { Board } from '../../src/api/types';
import { callApi } from './api';

export const boards = (page: Page) => page.getByRole('region', { name: /^Board \d+$/ });
export const board = (page: Page, number: number) =>
  page.getByRole('region', { name: `Board ${number}`, exact: true });
export const squares = (card: Locator) => card.getByRole('button', { name: /^Row / });
export const control = (card: Locator, name: 'Reset' | 'Delete') =>
  card.getByRole('button', { name }).first();

/** The number of a board at which nobody sits. Tests share the wall, so none counts on the first. */
export async function openBoardNumber(page: Page): Promise<number> {
  const { items } = await callApi<{ items: Board[] }>(page, 'GET', '/tictactoe/boards');
  const index = items.findIndex((item) => !item.hasMoves);
  expect(index, 'an open board').toBeGreaterThanOrEqual(0);
  return index + 1;
}

/** Checks a board against a picture such as "XO. .X. ...". */
export async function expectMarks(card: Locator, picture: string): Promise<void> {
  const marks = () =>
    squares(card).evaluateAll((cells) =>
      cells.map((cell) => /[XO]$/.exec(cell.ariaLabel ?? '')?.[0] ?? '.').join(''),
    );
  await expect.poll(marks).toBe(picture.replaceAll(' ', ''));
}
