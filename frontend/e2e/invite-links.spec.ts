import type { Game, Invite } from '../src/api/types';
import { becomeGuest, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { INSECURE_HOST } from './support/chromium';
import { expect, PHONE, test } from './support/fixtures';
import { createInvite, GAME_URL } from './support/games';
import { button, heading } from './support/shell';

test('two visitors meet by link, with the settings that the host chose', async ({ newProfile }) => {
  const host = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] });
  await host.goto('/');
  await host.getByRole('link', { name: 'Play a friend' }).click();
  await host.getByRole('radio', { name: 'Custom' }).check();
  await host.getByRole('radio', { name: 'First to 2' }).check();
  await host.getByRole('radio', { name: 'Brown' }).check();
  await host.getByLabel('Minutes each').fill('999');
  await button(host, 'Create invite link').click();
  await expect(host.getByLabel('Minutes each')).toHaveAccessibleDescription(/180 minutes/);
  await expectAccessible(host);
  await host.getByLabel('Minutes each').fill('2.5');
  await button(host, 'Create invite link').click();

  await expect(host.getByText('--host 0.0.0.0')).toBeVisible();
  await expect(host.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Copy').click();
  await expect(button(host, 'Copied')).toBeVisible();

  const friend = await newProfile(PHONE);
  await friend.goto(await host.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole('definition')).toHaveText([
    'Blue',
    'First to 2',
    '2 min 30 s + 5 s',
    'Casual',
    'Public',
  ]);
  await expectAccessible(friend);
  await button(friend, 'Join the game').click();
  await expect(friend).toHaveURL(host.url());
  await expect(host.getByLabel('Invite link')).toBeHidden();
  expect(await callApi<Game>(friend, 'GET', new URL(friend.url()).pathname)).toMatchObject({
    status: 'active',
    you: 'player2',
    player2: { guest: true },
  });
});

test('a code typed in any case opens its invite, and a wrong one has a way on', async ({
  newProfile,
}) => {
  const [host, friend] = [await newProfile(), await newProfile()];
  const { username } = await signUp(host, { displayName: '<b>Bold</b>' });
  const { code } = await createInvite(host);
  const enter = async (text: string) => {
    await friend.getByLabel('Have an invite code?').fill(text);
    await friend.keyboard.press('Enter');
  };

  await friend.goto('/');
  await enter('abc');
  await expect(friend.getByRole('alert')).toContainText('8 letters and digits');
  await enter('2222-2222');
  await friend.getByRole('link', { name: 'Enter another code' }).click();
  await enter(` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase());
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(
    `${username} <b>Bold</b> invites you to play`,
  );
});

test('an invite of one’s own leads to its waiting room, where it can be cancelled', async ({
  newProfile,
}) => {
  const [host, friend] = [await newProfile(), await newProfile()];
  await becomeGuest(host);
  const { code } = await createInvite(host);
  await friend.goto(`/invite/${code}`);
  await expect(button(friend, 'Join the game')).toBeVisible();

  await host.goto(`/invite/${code}`);
  await host.getByRole('link', { name: 'Go to the waiting room' }).click();
  await button(host, 'Cancel invite').click();
  await expect(host).toHaveURL('/');

  await expect(heading(friend, 'This invite was cancelled')).toBeVisible();
  await expectAccessible(friend);
  await friend.getByRole('link', { name: 'Start a new game' }).click();
  await expect(heading(friend, 'Play a friend')).toBeVisible();
});

test('a taken invite leads its player back to the board, and offers others a look', async ({
  newProfile,
}) => {
  const [host, first, late] = [await newProfile(), await newProfile(), await newProfile()];
  await becomeGuest(host);
  await becomeGuest(first);
  const { code, gameId } = await createInvite(host);
  await late.goto(`/invite/${code}`);
  await expect(button(late, 'Join the game')).toBeVisible();
  await callApi(first, 'POST', `/invites/${code}/accept`);

  await expect(heading(late, 'This seat is taken')).toBeVisible();
  await expect(late.getByRole('link', { name: 'See the game' })).toHaveAttribute(
    'href',
    `/games/${gameId}`,
  );
  await first.goto(`/invite/${code}`);
  await expect(first).toHaveURL(`/games/${gameId}`);
});

test('an expired invite says so and offers a new game', async ({ newProfile }) => {
  const page = await newProfile();
  await becomeGuest(page);
  const { code } = await createInvite(page);
  // Expiry takes a day and is the server's to test, so its answer is aged on the way.
  const invite = await callApi<Invite>(page, 'GET', `/invites/${code}`);
  await page.route(`**/invites/${code}`, (route) =>
    route.fulfill({ json: { ...invite, status: 'expired' } }),
  );
  await page.goto(`/invite/${code}`);
  await expect(heading(page, 'This invite has expired')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Start a new game' })).toBeVisible();
  await expectAccessible(page);
});

test('inviting, copying and playing work on plain HTTP away from localhost', async ({
  newProfile,
  baseURL,
}) => {
  const address = new URL('/', baseURL);
  address.hostname = INSECURE_HOST;
  const phone = { ...PHONE, baseURL: address.origin };
  const [host, friend] = [await newProfile(phone), await newProfile(phone)];

  await host.goto('/new');
  expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await button(host, 'Create invite link').click();
  await button(host, 'Copy').click();
  await expect(button(host, 'Copied')).toBeVisible();
  await expect(host.getByText('only on this computer')).toBeHidden();

  await friend.goto('/');
  await friend.getByLabel('Have an invite code?').press('ControlOrMeta+v');
  await expect(friend.getByLabel('Have an invite code?')).toHaveValue(
    await host.getByLabel('Invite link').inputValue(),
  );
  await button(friend, 'Open').click();
  await button(friend, 'Join the game').click();
  await expect(friend).toHaveURL(GAME_URL);
  await friend.reload();
  for (const page of [host, friend])
    await expect(page.getByRole('button', { name: /^End the round/ })).toBeVisible();
});
