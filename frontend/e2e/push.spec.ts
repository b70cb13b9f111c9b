import type { Page, Worker } from '@playwright/test';
import type { Game, Site } from '../src/api/types';
import { newAccount } from './support/accounts';
import { expectAccessible } from './support/axe';
import { INSECURE_HOST } from './support/chromium';
import { expect, test } from './support/fixtures';
import { freePort } from './support/freePort';
import { startPushService } from './support/pushService';
import { startServer } from './support/server';
import { bell, button, heading, menuButton } from './support/shell';
import { hint } from './support/table';
import { cast } from './support/tableSetup';

/** As much of a service worker's scope as these tests use. */
interface Scope {
  registration: ServiceWorkerRegistration;
  NotificationEvent: new (type: string, init: { notification?: Notification }) => Event;
}

let service: Awaited<ReturnType<typeof startPushService>>;
let server: Awaited<ReturnType<typeof startServer>>;
let site: string;

// Under a path, where a worker has the most to get wrong.
test.beforeAll(async () => {
  const port = await freePort();
  site = `http://127.0.0.1:${port}/town`;
  service = await startPushService();
  server = await startServer(['--public-url', site, ...service.flags], port);
});

test.afterAll(async () => {
  await server.stop();
  await service.stop();
});

async function post<Answer>(page: Page, path: string, data?: object): Promise<Answer> {
  const response = await page.request.post(`${site}/api/v1${path}`, { data });
  await expect(response).toBeOK();
  return (await response.json()) as Answer;
}

const pushSetting = (page: Page) => page.getByLabel('Push to this device');

async function turnPushOn(page: Page) {
  await page.goto(`${site}/settings`);
  const stored = page.waitForResponse((answer) => answer.request().method() === 'PUT');
  await pushSetting(page).click();
  expect((await stored).status()).toBe(204);
  await expect(pushSetting(page)).toBeChecked();
}

/** Hands a decrypted push to the page's service worker, as the browser's push client would. */
async function deliver(page: Page, data: string) {
  const devtools = await page.context().newCDPSession(page);
  const registrationId = new Promise<string>((found) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL }) => scopeURL === `${site}/`);
      if (ours) found(ours.registrationId);
    });
  });
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: new URL(site).origin,
    registrationId: await registrationId,
    data,
  });
}

const shownBy = (worker: Worker) =>
  worker.evaluate(async () => {
    const shown = await (self as unknown as Scope).registration.getNotifications();
    return shown.map(({ title }) => title);
  });

/** No protocol can press a system notification, so the worker gets the event that a press makes. */
const pressNotification = (worker: Worker) =>
  worker.evaluate(async () => {
    const { registration, NotificationEvent } = self as unknown as Scope;
    const [notification] = await registration.getNotifications();
    const press = new NotificationEvent('notificationclick', { notification });
    self.dispatchEvent(Object.assign(press, { waitUntil: () => undefined }));
  });

test('a push is signed, shown, opens its game, and stops at sign-out', async ({ newProfile }) => {
  const options = { baseURL: site, serviceWorkers: 'allow' } as const;
  const [page, laptop] = [await newProfile(options), await newProfile(options)];
  const friend = await newProfile({ baseURL: site });
  const [device, otherDevice] = [await service.serve(page), await service.serve(laptop)];
  const [account, { username: friendName, ...friendAccount }] = [newAccount(), newAccount()];
  await post(page, '/auth/register', account);
  await post(friend, '/auth/register', { username: friendName, ...friendAccount });

  async function friendMovesInANewGame() {
    const settings = { opponent: { type: 'link' }, color: 'blue', daysPerMove: 3 };
    const { id, invite } = await post<Game>(friend, '/games', settings);
    await post(laptop, `/invites/${invite?.inviteCode ?? ''}/accept`);
    await post(friend, `/games/${id}/moves`, { action: cast('C3') });
    return id;
  }

  await post(laptop, '/auth/login', { login: account.username, password: account.password });
  await turnPushOn(page);
  await expectAccessible(page);
  const { pushKey } = (await (await page.request.get(`${site}/api/v1/site`)).json()) as Site;
  expect(await device.subscribedWith()).toBe(pushKey);
  // A subscription that the browser has dropped is made again at the next visit.
  await page.evaluate(() => localStorage.removeItem('subscribed-with'));
  await page.reload();
  await expect.poll(device.subscribedWith).toBe(pushKey);
  const [worker] = page.context().serviceWorkers() as [Worker];

  const gameId = await friendMovesInANewGame();
  const message = await device.take();
  expect(JSON.parse(message)).toMatchObject({
    notification: { kind: 'yourTurn', gameId },
    unread: 1,
  });
  expect(message).not.toMatch(/flower|sun"|void/i);
  await expect(bell(page)).toHaveAccessibleName('Notifications, 1 unread');
  await deliver(page, message);
  await expect.poll(() => shownBy(worker)).toEqual([`Your turn against ${friendName}`]);
  await pressNotification(worker);
  await expect(page).toHaveURL(`${site}/games/${gameId}`);
  await expect(hint(page)).toContainText('Your turn');

  await turnPushOn(laptop);
  await deliver(page, message);
  await expect.poll(() => shownBy(worker)).toHaveLength(1);
  await menuButton(page).click();
  await button(page, 'Sign out').click();
  await expect.poll(device.subscribedWith).toBeNull();
  expect(await shownBy(worker)).toEqual([]);
  // A device that is still signed in shows when the pushes have gone out.
  await friendMovesInANewGame();
  await otherDevice.take();
  expect(device.waiting()).toEqual([]);
});

test('offline, a page says so, and the worker has kept nothing', async ({ newProfile }) => {
  const page = await newProfile({ baseURL: site, serviceWorkers: 'allow' });
  await page.goto(`${site}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.context().setOffline(true);
  await page.goto(`${site}/rules#kept`);
  await expect(heading(page, 'You are offline')).toBeVisible();
  await expect(page.getByRole('main')).toHaveCSS('text-align', 'center');
  await expectAccessible(page);
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page, 'How to play')).toBeVisible();
  expect(page.url()).toBe(`${site}/rules#kept`);

  await page.context().setOffline(true);
  await page.reload();
  await expect(heading(page, 'You are offline')).toBeVisible();
  await page.context().setOffline(false);
  await page.evaluate(() => {
    const data = { type: 'open', path: '/leaderboard' };
    navigator.serviceWorker.dispatchEvent(new MessageEvent('message', { data }));
  });
  await expect(page).toHaveURL(`${site}/leaderboard`);
});

test('push and the offline page follow the language that is chosen', async ({ newProfile }) => {
  const page = await newProfile({ baseURL: site, serviceWorkers: 'allow' });
  await service.serve(page);
  await post(page, '/auth/register', newAccount());
  await turnPushOn(page);
  const replaced = page.context().waitForEvent('serviceworker', (one) => one.url().endsWith('=de'));
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  const worker = await replaced;
  await page.waitForFunction(
    (url) => navigator.serviceWorker.controller?.scriptURL === url,
    worker.url(),
  );

  const notification = { id: '1', kind: 'yourTurn', opponent: 'Ada', opponentIsBot: true };
  await deliver(page, JSON.stringify({ notification, unread: 1 }));
  await expect.poll(() => shownBy(worker)).toEqual(['Du bist dran gegen Ada (Bot)']);
  await page.context().setOffline(true);
  await page.reload();
  await expect(heading(page, 'Du bist offline')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('on plain HTTP push says why it is missing, and what is not set up is not offered', async ({
  newProfile,
  baseURL,
}) => {
  const insecure = `http://${INSECURE_HOST}:${new URL(baseURL ?? '').port}`;
  const page = await newProfile({ baseURL: insecure, serviceWorkers: 'allow' });
  await page.goto('/');
  await button(page, 'Easy').click();
  await bell(page).click();
  await page.getByRole('link', { name: 'Choose how you are told' }).click();
  await expect(pushSetting(page)).toBeDisabled();
  await expect(pushSetting(page)).toHaveAccessibleDescription(/HTTPS/);
  await expect(page.getByLabel('Mail about my turns')).toHaveCount(0);

  await page.goto('/forgot-password');
  await expect(page.getByText('Whoever runs this site can give you a new one.')).toBeVisible();
  await expect(button(page, /^Continue with/)).toHaveCount(0);
});
