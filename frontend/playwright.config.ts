import { defineConfig } from '@playwright/test';
import { findChromium, findLightestChromium, INSECURE_HOST } from './e2e/support/chromium';

/** They use push or install the app, which the headless shell cannot. */
const NEED_A_WHOLE_BROWSER = ['delivery.spec.ts', 'lost-answers.spec.ts', 'push.spec.ts'];

function launching(executablePath: string) {
  // With no graphics card, Chromium would imitate one, which takes most of the tests' time.
  const args = [
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    '--no-proxy-server',
    '--disable-gpu',
  ];
  return { launchOptions: { executablePath, args } };
}

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    // Each new profile would install it afresh. The tests that are about it allow it.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'light', testIgnore: NEED_A_WHOLE_BROWSER, use: launching(findLightestChromium()) },
    { name: 'whole', testMatch: NEED_A_WHOLE_BROWSER, use: launching(findChromium()) },
  ],
});
