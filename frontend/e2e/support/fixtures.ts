import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

interface Fixtures {
  /** A tab in a browser profile of its own. An uncaught error in it fails the test. */
  newProfile: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  newProfile: async ({ browser }, use) => {
    const profiles: BrowserContext[] = [];
    const uncaught: Error[] = [];
    await use(async (options) => {
      const profile = await browser.newContext(options);
      profile.on('weberror', (event) => uncaught.push(event.error()));
      profiles.push(profile);
      return profile.newPage();
    });
    await Promise.all(profiles.map((profile) => profile.close()));
    expect(uncaught).toEqual([]);
  },
});

export { expect };
