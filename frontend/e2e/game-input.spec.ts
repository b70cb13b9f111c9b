import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/shell';
import { confirm, expectStones, hint, moveList, pointAt, target } from './support/table';
import { cast, FIVE_MINUTES, seatPlayers, slowSocket } from './support/tableSetup';

async function drag(page: Page, from: string, to: string) {
  await expect(hint(page)).toContainText('Your turn');
  // The target is disabled until a stone is held over it.
  await target(page, from).dragTo(target(page, to), { force: true });
}

async function centreOf(page: Page, id: string) {
  const box = await target(page, id).boundingBox();
  if (!box) throw new Error(`${id} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabToBoard(page: Page) {
  const focusedTarget = page.getByRole('application', { name: 'Board' }).locator(':focus');
  for (let stops = 0; stops < 25 && (await focusedTarget.count()) === 0; stops += 1) {
    await press(page, 'Tab');
  }
}

test('a move shows at once, and goes back with the reason if refused', async ({ newProfile }) => {
  const { blue, url, play } = await seatPlayers(newProfile);
  const socket = await slowSocket(blue);
  await blue.goto(url);
  await expect(hint(blue)).toContainText('Your turn');

  socket.fallBehind();
  await play(blue, cast('A1'));
  await pointAt(blue, 'C3');
  await expectStones([blue], ['blue C3']);

  const stale = { action: cast('C3'), roundNumber: 1, turnNumber: 1 };
  const refusal = await blue.request.post(`/api/v1${url}/moves`, { data: stale });
  const { detail } = (await refusal.json()) as { detail: string };
  await socket.deliverMove();
  await expect(blue.getByRole('alert')).toHaveText(detail);
  await expectStones([blue], []);
});

test('what cannot be done says why', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  await brown.goto(url);
  await button(brown, 'End the round…').click({ force: true });
  await expect(hint(brown)).toHaveText('It is not your turn yet.');

  await play(blue, cast('C3'));
  await expect(hint(brown)).toContainText('Your turn');
  await target(brown, 'C3').click({ force: true });
  await expect(hint(brown)).toContainText('pick one of your own');
});

test('stones can be dragged to cast, transfer, swap and recover', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  await blue.goto(url);

  async function brownReplies(turn: number, point: string) {
    await expect(moveList(blue)).toHaveCount(turn - 1);
    await play(brown, cast(point));
  }

  await drag(blue, 'reserve', 'C3');
  await brownReplies(2, 'A1');
  await drag(blue, 'C3', 'E5');
  await brownReplies(4, 'A2');
  await expectStones([blue], ['blue E5', 'brown A1', 'brown A2']);
  await drag(blue, 'E5', 'A1');
  await confirm(blue, 'Swap');
  await brownReplies(6, 'A3');
  await drag(blue, 'A1', 'reserve');
  await expect(moveList(blue).last()).toContainText('took back A1');
  await expectStones([blue], ['blue swap', 'brown E5', 'brown A2', 'brown A3']);
});

test('a round can be played by keyboard alone, and is announced', async ({ newProfile }) => {
  const { blue, brown, names, url, play } = await seatPlayers(newProfile);
  const announcer = blue.locator('[data-announcer]');
  await blue.goto(url);

  async function brownReplies(blueDid: string, point: string) {
    await expect(announcer).toContainText(`You ${blueDid}`);
    await play(brown, cast(point));
    await expect(announcer).toHaveText(`${names.brown} cast on ${point}. Your turn.`);
  }

  await expect(hint(blue)).toContainText('Your turn');
  await tabToBoard(blue);
  await press(blue, 'ArrowUp', 'ArrowRight');
  await expect(button(blue, 'D4, empty')).toBeFocused();
  await press(blue, 'Enter');
  await brownReplies('cast on D4', 'A1');
  await press(blue, 'Enter', 'Escape', 'Enter', 'b', '2', 'Space');
  await brownReplies('moved D4 to B2', 'A2');
  await press(blue, 'Enter', 'a', 'Enter', 'Tab', 'Enter');
  await brownReplies('swapped B2 with A2', 'E1');
  await press(blue, 'Enter', 'Delete');
  await brownReplies('took back A2', 'E2');
  await press(blue, 'ArrowDown', 'Enter', 'Tab', 'Enter');
  await brownReplies('revealed line 2', 'E3');
  await press(blue, 'Tab', 'Enter', 'Tab', 'Enter');
  await expect(announcer).toContainText(/You ended the round\. .* won the round/);

  await expect(button(blue, 'Ready')).toBeFocused();
  await press(blue, 'Enter');
  await brown.goto(url);
  await button(brown, 'Ready').click();
  await expect(announcer).toContainText('Round 2 begins.');
  await expect(blue.getByRole('application', { name: 'Board' }).locator(':focus')).toHaveCount(1);
});

test('stones and suns differ in shape, not only in colour', async ({ newProfile }) => {
  const { blue, url } = await seatPlayers(newProfile);
  await blue.goto(url);
  const shapesIn = async (selector: string) => {
    const piece = blue.locator(selector).first();
    await piece.waitFor({ state: 'attached' });
    return piece
      .locator('path, rect, circle')
      .evaluateAll((parts) => parts.map((part) => part.getAttribute('d') ?? part.tagName));
  };

  expect(await shapesIn('[data-stone=blue]')).not.toEqual(await shapesIn('[data-stone=brown]'));
  expect(await shapesIn('[data-glyph=blueSun]')).not.toEqual(
    await shapesIn('[data-glyph=brownSun]'),
  );
});

test('the table fits a phone and a small laptop, and takes a finger', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(
    newProfile,
    { timeControl: FIVE_MINUTES },
    PHONE,
  );
  await blue.goto(url);
  await expect(blue.getByRole('timer')).toHaveCount(2);
  const essentials = [
    blue.locator('[data-board]'),
    button(blue, 'End the round…'),
    ...(await blue.getByRole('timer').all()),
  ];

  for (const [width, height] of [
    [1280, 720],
    [390, 664],
    [390, 844],
  ] as const) {
    await blue.setViewportSize({ width, height });
    for (const part of essentials) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await blue.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  const sides = await blue
    .locator('[data-target]')
    .evaluateAll((all: HTMLElement[]) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  await expectAccessible(blue);

  await target(blue, 'C3').tap();
  await expect(moveList(blue)).toHaveCount(1);
  await play(brown, cast('A1'));
  await expect(hint(blue)).toContainText('Your turn');

  // Playwright can only tap, so the finger is moved through the browser's own protocol.
  const device = await blue.context().newCDPSession(blue);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await centreOf(blue, 'C3'));
  await touch('touchMove', await centreOf(blue, 'D4'));
  await touch('touchMove', await centreOf(blue, 'E5'));
  await touch('touchEnd');
  await expectStones([blue], ['blue E5', 'brown A1']);
});
