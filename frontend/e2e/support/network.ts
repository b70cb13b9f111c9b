import type { Page } from '@playwright/test';

/**
 * Stands between a page and its sockets. Once silenced, a socket stays open and carries nothing
 * ever again, and new ones fail until `restore`. Call it before opening a page.
 */
export async function silenceableSocket(page: Page) {
  let silent = false;
  let outages = 0;

  await page.routeWebSocket('**/api/v1/ws', async (browserSide) => {
    if (silent) {
      await browserSide.close();
      return;
    }
    const outagesAtBirth = outages;
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((message) => {
      if (outages === outagesAtBirth) serverSide.send(message);
    });
    serverSide.onMessage((message) => {
      if (outages === outagesAtBirth) browserSide.send(message);
    });
  });

  return {
    silence() {
      silent = true;
      outages += 1;
    },
    restore() {
      silent = false;
    },
  };
}
