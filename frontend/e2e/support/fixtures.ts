import { i18n } from '@lingui/core';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { watchForFaults } from './faults';
import { startServer } from './server';

// The app's own formatting, which some tests borrow, needs a language.
i18n.activate('en');

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

export interface ProfileOptions extends BrowserContextOptions {
  /** The one other site that it may be sent to. */
  provider?: string;
}

interface Fixtures {
  /**
   * A tab in a browser profile of its own. An uncaught error in it fails the test, and so does a
   * breach of the content security policy or a request to another host.
   */
  newProfile: (options?: ProfileOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { workerSite: string }>({
  // Everyone on a server shares its queue and its wall, so tests that run at once cannot share one.
  workerSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads from it which fixtures this one needs.
    async ({}, use) => {
      const { address, stop } = await startServer();
      await use(address);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ workerSite }, use) => use(workerSite),
  newProfile: async ({ browser, baseURL }, use) => {
    const profiles: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async ({ provider, ...options } = {}) => {
      const profile = await browser.newContext(options);
      profiles.push(profile);
      const sites = [options.baseURL ?? baseURL ?? '', ...(provider ? [provider] : [])];
      await watchForFaults(profile, sites, (fault) => faults.push(fault));
      return profile.newPage();
    });
    await Promise.all(profiles.map((profile) => profile.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
