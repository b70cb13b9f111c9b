import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { LANGUAGES } from '../src/locales/languages';
import { expect, test } from './support/fixtures';
import { GAME_URL } from './support/games';
import { speaking } from './support/languages';
import { button, heading, rowsOf } from './support/shell';

const FIRST_SCREEN_BYTES = 150_000;

for (const language of LANGUAGES)
  test(`the first screen needs at most 150 kB of gzipped script in ${language}, which comes precompressed`, async ({
    newProfile,
  }) => {
    const { say } = await speaking(language);
    const page = await newProfile({ locale: language });
    const scripts: Response[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response);
    });
    await page.goto('/');
    await expect(button(page, say('Play a stranger'))).toBeVisible();

    let bytes = 0;
    for (const script of scripts) {
      bytes += gzipSync(await script.body()).length;
      expect(script.headers()['content-encoding']).toBe('br');
      // What is compressed on the way has no length in advance.
      expect(script.headers()).toHaveProperty('content-length');
      expect(script.headers()['cache-control']).toContain('immutable');
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
  });

test('the app can be installed, and has a picture for link previews', async ({ newProfile }) => {
  const page = await newProfile();
  await page.goto('/');
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest.display).toBe('kStandalone');

  const sizeOf = (url: string) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, url);
  const icons = await Promise.all(manifest.icons?.map(({ url }) => sizeOf(url)) ?? []);
  expect(icons).toEqual(expect.arrayContaining(['192x192', '512x512']));
  expect(await sizeOf('/card.png')).toBe('1200x630');
});

/** Opens a screen as the last release had it: its script has another name, and a part is gone. */
async function openOldRelease(page: Page, path: string, goneScreen: string) {
  const loads = { count: 0 };
  await page.goto(path);
  await page.locator('script[type=module]').evaluate((script) => {
    script.setAttribute('src', '/assets/index-older.js');
  });
  await page.route(`**/${goneScreen}-*.js`, (route) =>
    loads.count === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  page.on('request', (request) => {
    if (request.isNavigationRequest()) loads.count += 1;
  });
  return loads;
}

test('a tab left open through an upgrade reloads once, into the game that it asked for', async ({
  newProfile,
}) => {
  const page = await newProfile();
  const loads = await openOldRelease(page, '/', 'GamePage');
  await button(page, 'Easy').click();
  await expect(page.getByRole('button', { name: /^End the round/ })).toBeVisible();
  await expect(page).toHaveURL(GAME_URL);
  expect(loads.count).toBe(1);

  await page.goBack();
  await expect(rowsOf(page, 'Your games')).toHaveCount(1);
});

test('a screen whose code cannot be fetched waits to be asked before it reloads', async ({
  newProfile,
}) => {
  const page = await newProfile();
  await page.goto('/');
  await page.route('**/NewGamePage*', (route) => route.abort());
  let loads = 0;
  page.on('load', () => loads++);
  await page.getByRole('link', { name: 'Play a friend' }).click();
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  expect(loads).toBe(0);
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(heading(page, 'Play a friend')).toBeVisible();
});
