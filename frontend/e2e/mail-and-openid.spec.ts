import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Me } from '../src/api/types';
import { becomeGuest, newAccount, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { useFullSite } from './support/fullSite';
import { createInvite } from './support/games';
import { answerProvider, PROVIDER_NAME, signOutOfProvider } from './support/provider';
import { button, expectFitsPhone, heading, menuButton, openLive, rowsOf } from './support/shell';
import { doubleTap } from './support/touch';

const { site, onOwnServer } = useFullSite();

const me = (page: Page) => callApi<Me>(page, 'GET', '/me');
const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function continueAs(page: Page, who: string) {
  await signOutOfProvider(page);
  await button(page, `Continue with ${PROVIDER_NAME}`).click();
  await answerProvider(page, who);
}

test('an address is verified and a password reset by mail, with links that work once', async ({
  newProfile,
}) => {
  const [page, phone] = [await newProfile(onOwnServer()), await newProfile(onOwnServer(PHONE))];
  const { username, email, password } = newAccount();
  const { takeLink } = site().mail;

  await page.goto('/account');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await page.getByLabel('Username', { exact: true }).fill(username);
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Create account').click();
  await expect(part(page, 'Email')).toContainText('is not verified yet');
  await expectAccessible(page);

  await test.step('opening a link spends nothing, and using it does', async () => {
    const link = await takeLink(email, '/verify-email');
    await phone.goto(link);
    await expect(button(phone, 'Verify this address')).toBeVisible();
    expect(await me(page)).toMatchObject({ emailVerified: false });

    const tab = await page.context().newPage();
    await tab.goto(link);
    await button(tab, 'Verify this address').click();
    await expect(heading(tab, 'Your address is verified')).toBeVisible();
    await expect(page.getByLabel('Email address')).toHaveAccessibleDescription(/^Verified/);
    await tab.close();

    await button(phone, 'Verify this address').tap();
    await expect(heading(phone, 'This link no longer works')).toBeVisible();
    await expectAccessible(phone);
  });

  await test.step('a reset signs in here and out elsewhere', async () => {
    await phone.goto('/login');
    await phone.getByRole('link', { name: 'Forgotten your password?' }).tap();
    await expect(heading(phone, 'Forgotten your password?')).toBeVisible();
    await expectAccessible(phone);
    await phone.getByLabel('Username or email').fill(username);
    const asked = () => expect(heading(phone, 'Check your mail')).toBeVisible();
    expect(await doubleTap(button(phone, 'Send the link'), asked)).toBe(1);

    const link = await takeLink(email, '/reset-password');
    async function choose(newPassword: string) {
      await phone.getByLabel('New password').fill(newPassword);
      await phone.keyboard.press('Enter');
    }
    await phone.goto(link);
    await choose('short');
    await expect(phone.getByLabel('New password')).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(phone);
    await expectFitsPhone(phone);
    await phone.reload();
    await choose('battery staple');
    await expect(heading(phone, 'Your password is changed')).toBeVisible();
    await expect(page.getByRole('dialog', { name: 'You have been signed out' })).toBeVisible();

    await phone.reload();
    await choose('another staple');
    await expect(heading(phone, 'This link no longer works')).toBeVisible();
    await callApi(page, 'POST', '/auth/login', { login: email, password: 'battery staple' });
  });

  await test.step('a new address must be verified again', async () => {
    await phone.goto('/account');
    await phone.getByLabel('Email address').fill(`new-${email}`);
    await part(phone, 'Email').getByLabel('Current password').fill('battery staple');
    await phone.keyboard.press('Enter');
    await expect(part(phone, 'Email')).toContainText(/new-\S+ is not verified yet/);
    await phone.goto(await takeLink(`new-${email}`, '/verify-email'));
    await button(phone, 'Verify this address').tap();
    await expect(heading(phone, 'Your address is verified')).toBeVisible();
  });

  await phone.goto('/unsubscribe#token=wrong');
  await expect(heading(phone, 'Stop mail about your turns?')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Unsubscribe').tap();
  await expect(heading(phone, 'This link no longer works')).toBeVisible();
});

test('a guest signs up through a provider, and can leave again with no password', async ({
  newProfile,
}) => {
  const page = await newProfile(onOwnServer(PHONE));
  const taken = await signUp(await newProfile(onOwnServer()));
  const { username } = newAccount();
  await becomeGuest(page);
  await createInvite(page);
  await openLive(page, '/games');
  await page.getByRole('link', { name: 'Create an account' }).tap();
  await button(page, `Continue with ${PROVIDER_NAME}`).tap();
  await page.getByRole('link', { name: 'Refuse' }).click();
  await expect(heading(page, 'That sign-in did not finish')).toBeVisible();
  await page.getByRole('link', { name: 'Try again' }).tap();
  await expect(page.getByLabel('Bring my guest games')).toBeChecked();
  await expectAccessible(page);
  await continueAs(page, username);

  await expect(heading(page, 'Choose a username')).toBeVisible();
  await page.reload();
  await page.getByLabel('Username').fill(taken.username);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Username')).toHaveAccessibleDescription(/taken/i);
  await expectAccessible(page);
  await page.getByLabel('Username').fill(username);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'My games')).toBeVisible();
  await expect(rowsOf(page, 'Invites')).toHaveCount(1);

  await menuButton(page).tap();
  await button(page, 'Sign out').tap();
  await expect(page).toHaveURL('/');
  await page.goto('/account');
  await continueAs(page, username);
  await expect(page.getByText('Signed in as')).toContainText(username);
  await expect(button(page, 'Unlink…')).toBeDisabled();
  await expect(button(page, 'Set a password')).toBeVisible();
  await expect(page.getByLabel('Current password')).toHaveCount(0);
  await expectFitsPhone(page);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button(page, 'Export my data').tap();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(site().provider.issuer);
  await button(page, 'Delete my account…').tap();
  await button(page, 'Delete').press('Enter');
  await expect(heading(page, 'Your account is deleted')).toBeVisible();
});

test('an identity gets an account when its owner links it, and never by its address', async ({
  newProfile,
}) => {
  const [owner, other] = [await newProfile(onOwnServer()), await newProfile(onOwnServer())];
  const { username, email, password } = await signUp(owner);
  const token = (await site().mail.takeLink(email, '/verify-email')).split('#token=')[1];
  await callApi(owner, 'POST', '/auth/email/verify', { token });

  // The provider says that this identity has the owner's address, verified.
  await other.goto('/login');
  await continueAs(other, username);
  await expect(heading(other, 'Choose a username')).toBeVisible();
  expect(await callApi(other, 'GET', '/auth/session')).toMatchObject({ user: null });

  const linking = part(owner, `Sign in with ${PROVIDER_NAME}`);
  await owner.goto('/account');
  await linking.getByLabel('Current password').fill(password);
  await button(owner, `Link ${PROVIDER_NAME}`).click();
  await answerProvider(owner, username);
  await expect(linking).toContainText('Linked.');
  await other.goto('/login');
  await continueAs(other, username);
  await expect(menuButton(other)).toContainText(username);

  await button(owner, 'Unlink…').click();
  await button(owner, 'Unlink').click();
  await expect(button(owner, `Link ${PROVIDER_NAME}`)).toBeVisible();
  await menuButton(other).click();
  await button(other, 'Sign out').click();
  await other.getByRole('link', { name: 'Sign in' }).click();
  await continueAs(other, username);
  await other.getByLabel('Username').fill(`${username}_2`);
  await button(other, 'Create account').click();
  await expect(menuButton(other)).toContainText(`${username}_2`);
  expect(await me(owner)).toMatchObject({ username, emailVerified: true });

  await other.goto('/account');
  await other.getByLabel('New password').fill(password);
  await button(other, 'Set a password').click();
  await expect(button(other, 'Unlink…')).toBeEnabled();
});
