import { expect, type Locator } from '@playwright/test';

/** So slow that Chromium counts the second tap as a first, as Safari always does. */
const GAP_S = 0.45;

/**
 * Taps twice on one spot, letting the screen change in between. The taps carry their own times,
 * so they are one double tap however busy the machine is.
 * Gives the number of clicks that got through to the app.
 */
export async function doubleTap(
  control: Locator,
  inBetween: (spot: { x: number; y: number }) => Promise<unknown>,
) {
  const page = control.page();
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on the screen');
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };

  const seen = await page.evaluateHandle(() => {
    const counts = { taps: 0, clicks: 0 };
    // A tap's mouseup and its click are sent in one go.
    window.addEventListener('mouseup', () => (counts.taps += 1), true);
    // A slider keeps its touches, and no mouse event follows.
    window.addEventListener('touchend', ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'range') counts.taps += 1;
    });
    document.addEventListener('click', ({ detail }) => (counts.clicks += Math.sign(detail)), true);
    return counts;
  });
  const device = await page.context().newCDPSession(page);
  async function tap(timestamp: number, taps: number) {
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [spot],
      timestamp,
    });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await expect.poll(async () => (await seen.jsonValue()).taps).toBe(taps);
  }

  const now = Date.now() / 1000;
  await tap(now - GAP_S, 1);
  await inBetween(spot);
  await tap(now, 2);
  return (await seen.jsonValue()).clicks;
}
