import type { Page } from '@playwright/test';
import type { JoinLink } from '../src/api/types';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { useFullSite } from './support/fullSite';
import { gameOnScreen } from './support/games';
import { loseAnswers, writesOfTheApp } from './support/lostAnswers';
import { answerProvider, PROVIDER_NAME } from './support/provider';
import { button, heading, menuButton, rowsOf } from './support/shell';
import { card, confirm } from './support/table';

const { site, onOwnServer } = useFullSite(['--no-sign-ups', '--test-users']);

async function signIn(page: Page, username: string) {
  await page.getByLabel('Username or email').fill(username);
  await page.getByLabel('Password').fill(await site().server.printed(/have the password (.+)/));
  await button(page, 'Sign in').click();
}

test('an account becomes the host and a bot, and a newcomer challenges it', async ({
  newProfile,
}) => {
  const owner = await newProfile(onOwnServer());
  const newcomer = await newProfile(onOwnServer());
  const { during, repeated } = await loseAnswers(owner);

  await test.step('an account that exists takes the printed link', async () => {
    await owner.goto(await site().server.printed(/become one by opening (\S+)/));
    await expect(heading(owner, 'Become this site’s host')).toBeVisible();
    await owner.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await signIn(owner, 'TestUser1');
    await during('POST /me/host', () => button(owner, 'Become the host').click());
    await expect(heading(owner, 'Run the site')).toBeVisible();
  });

  await test.step('a join link holds through the provider', async () => {
    const { code } = await callApi<JoinLink>(owner, 'POST', '/host/join-links', { maxUses: 1 });
    await newcomer.goto(`/join#token=${code}`);
    await button(newcomer, `Continue with ${PROVIDER_NAME}`).click();
    await answerProvider(newcomer, 'Newcomer');
    await button(newcomer, 'Create account').click();
    await expect(menuButton(newcomer)).toContainText('Newcomer');
  });

  const token =
    await test.step('a token is shown once, and the account becomes a bot', async () => {
      await owner.goto('/settings');
      await button(owner, 'Make a token…').click();
      await owner.getByLabel('Name').fill('My program');
      await owner.getByLabel('Read and play').check();
      await expectAccessible(owner);
      await during('POST /me/tokens', () => button(owner, 'Make it').dblclick());
      const secret = await owner.getByRole('textbox', { name: 'Token' }).inputValue();
      await expectAccessible(owner);
      await button(owner, 'Done').click();
      await expect(rowsOf(owner, 'Personal tokens')).toHaveText([/My program.*Never used/]);
      await expectAccessible(owner);
      await button(owner, 'Make this account a bot…').click();
      await during('POST /me/bot', () => confirm(owner, 'Make this account a bot'));
      await expect(owner.getByText('This account is a bot.')).toBeVisible();
      await owner.getByRole('link', { name: 'Play', exact: true }).click();
      await expect(owner.getByText('No other bot is waiting just now.')).toBeVisible();
      await expect(button(owner, 'Play a stranger')).toHaveCount(0);
      return secret;
    });

  const asProgram = (method: string, path: string) =>
    fetch(`${site().address}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
    });

  await test.step('the bot is challenged, and its program accepts', async () => {
    // The owner's tab stands in for the program's socket, by which a bot is online.
    await expect
      .poll(() => callApi(newcomer, 'GET', '/bots'))
      .toMatchObject({ items: [{ bot: true }] });
    await newcomer.goto('/');
    await rowsOf(newcomer, 'Bots online')
      .getByRole('link', { name: 'Challenge TestUser1' })
      .click();
    await expect(newcomer.getByText('A game with a bot is never rated.')).toBeVisible();
    await newcomer.getByLabel('Blue').check();
    await button(newcomer, 'Send invite').click();
    const { invite } = await gameOnScreen(newcomer);
    expect((await asProgram('POST', `/invites/${invite?.inviteCode ?? ''}/accept`)).status).toBe(
      200,
    );
    await expect(card(newcomer, 'brown')).toContainText('bot TestUser1');
  });

  await test.step('a revoked token opens nothing', async () => {
    await owner.goto('/settings');
    await expect(rowsOf(owner, 'Personal tokens')).toHaveText([/Last used/]);
    await button(owner, 'Revoke…').click();
    await during('DELETE /me/tokens/{id}', () => confirm(owner, 'Revoke'));
    await expect(rowsOf(owner, 'Personal tokens')).toHaveCount(0);
    expect((await asProgram('GET', '/me')).status).toBe(401);
    expect([...repeated].sort()).toEqual(writesOfTheApp('programs'));
  });
});
