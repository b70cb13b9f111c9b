import type { Page } from '@playwright/test';
import type { Share } from '../src/api/types';
import { becomeGuest, newAccount } from './support/accounts';
import { callApi } from './support/api';
import { expect, test } from './support/fixtures';
import { useFullSite } from './support/fullSite';
import { createInvite, gameOnScreen, startGame } from './support/games';
import { loseAnswers, writesOfTheApp } from './support/lostAnswers';
import { answerProvider, PROVIDER_NAME, signOutOfProvider } from './support/provider';
import { bell, button, heading, menuButton, notifications, rowsOf } from './support/shell';
import {
  chatLines,
  confirm,
  expectStones,
  hint,
  openChat,
  pointAt,
  say,
  target,
} from './support/table';
import { cast, seatPlayers } from './support/tableSetup';
import { board, boards, control, expectMarks, squares } from './support/wall';

const { site, onOwnServer } = useFullSite();

const countOf = async (page: Page, path: string) =>
  (await callApi<{ items: unknown[] }>(page, 'GET', path)).items.length;

test('every write of the app is done once, and shown, when its first answer is lost', async ({
  newProfile,
}) => {
  test.setTimeout(300_000);
  const page = await newProfile(onOwnServer({ serviceWorkers: 'allow' }));
  const other = await newProfile(onOwnServer());
  await site().push.serve(page);
  const { username: otherName } = await becomeGuest(other);
  const account = newAccount();
  const { during, repeated } = await loseAnswers(page);
  const press = (write: string, name: string) => during(write, () => button(page, name).click());
  async function pressAndConfirm(write: string, opener: string, answer = opener.replace('…', '')) {
    await button(page, opener).click();
    await during(write, () => confirm(page, answer));
  }

  await test.step('a visitor makes an invite, and keeps it on registering', async () => {
    await page.goto('/new');
    await during('POST /auth/guest', () => press('POST /games', 'Create invite link'));
    await expect(heading(page, 'Send this link')).toBeVisible();
    await page.goto('/register');
    await page.getByLabel('Username').fill(account.username);
    await page.getByLabel('Email').fill(account.email);
    await page.getByLabel('Password').fill(account.password);
    await press('POST /auth/register', 'Create account');
    await expect(menuButton(page)).toContainText(account.username);
    await expect(rowsOf(page, 'Invites')).toHaveCount(1);
    await press('DELETE /invites/{code}', 'Cancel');
    await expect(rowsOf(page, 'Invites')).toHaveCount(0);
  });

  // Its opponent's minute for a first move passes during the steps that follow.
  const idle = await newProfile(onOwnServer());
  await becomeGuest(idle);
  const neverBegun = `/games/${await startGame(idle, page)}`;

  await test.step('the queue', async () => {
    await press('POST /queue', 'Play a stranger');
    await expect(heading(page, 'Finding an opponent')).toBeVisible();
    await press('DELETE /queue', 'Cancel');
    await expect(button(page, 'Find an opponent')).toBeEnabled();
    await expect(notifications(page)).toBeEmpty();
  });

  await test.step('challenges and following', async () => {
    await callApi(page, 'POST', '/games', { opponent: { type: 'open' } });
    await callApi(other, 'POST', '/games', { opponent: { type: 'open' } });
    await page.goto('/');
    await press('DELETE /challenges/{id}', 'Withdraw');
    await expect(rowsOf(page, 'Open challenges')).toHaveCount(1);
    await press('POST /challenges/{id}/accept', `Play ${otherName}`);
    await callApi(other, 'POST', `/games/${(await gameOnScreen(page)).id}/resign`);

    await page.goto(`/users/${otherName}`);
    await press('PUT /follows/{username}', 'Follow');
    await press('DELETE /follows/{username}', 'Unfollow');
    await expect(button(page, 'Follow')).toBeEnabled();
  });

  await test.step('invites are answered, and a game is aborted', async () => {
    const opponent = { type: 'username', username: account.username } as const;
    await createInvite(other, { opponent });
    await press('POST /invites/{code}/decline', 'Decline');
    await expect(notifications(page)).toBeEmpty();
    await createInvite(other, { opponent });
    await press('POST /invites/{code}/accept', 'Accept');
    await pressAndConfirm('POST /games/{id}/abort', 'Abort…');
    await expect(heading(page, 'Game called off')).toBeVisible();
  });

  const url = `/games/${await startGame(page, other)}`;
  await test.step('a game, its chat and its rematch', async () => {
    await page.goto(url);
    await openChat(page);
    await during('POST /games/{id}/chat', () => say(page, 'Only once'));
    await expect(chatLines(page)).toHaveText(['Only once']);
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeEmpty();
    await press('PUT /games/{id}/chat/mute', 'Mute');
    await press('DELETE /games/{id}/chat/mute', 'Unmute');

    await callApi(page, 'POST', `${url}/moves`, { action: { type: 'endRound' } });
    await press('POST /games/{id}/ready', 'Ready');
    await expect(page.getByText(`Waiting for ${otherName}`)).toBeVisible();
    await callApi(other, 'POST', `${url}/ready`);
    await pressAndConfirm('POST /games/{id}/resign', 'Resign…');
    await press('POST /games/{id}/rematch', 'Rematch');
    await expect(button(page, 'Rematch offered')).toBeVisible();
    await press('DELETE /games/{id}/rematch', 'Withdraw');
    await expect(button(page, 'Rematch')).toBeEnabled();
    await expect(notifications(page)).toBeEmpty();

    const another = `/games/${await startGame(page, other)}`;
    await callApi(page, 'POST', `${another}/moves`, { action: { type: 'endRound' } });
    await page.goto(another);
    await pressAndConfirm('POST /games/{id}/decline', 'Leave…');
    expect(await gameOnScreen(page)).toMatchObject({ endReason: 'declined' });
  });

  await test.step('a share', async () => {
    await page.goto(`${url}/rounds/1`);
    await button(page, 'Share…').click();
    await press('POST /shares', 'Create link');
    expect(await countOf(page, `/shares?user=${account.username}`)).toBe(1);
    await page.getByRole('link', { name: 'Add notes' }).click();
    await button(page, 'Add a note on the deal').click();
    await page.getByRole('textbox', { name: 'Your note' }).fill('A note');
    await press('PUT /shares/{code}/notes/{turn}', 'Save');
    await button(page, 'Change this note').click();
    await pressAndConfirm('DELETE /shares/{code}/notes/{turn}', 'Remove…');
    await button(page, 'Edit…').click();
    await page.getByRole('textbox', { name: 'Title' }).fill('A title');
    await press('PATCH /shares/{code}', 'Save');
    await expect(heading(page, 'A title')).toBeVisible();
    await pressAndConfirm('DELETE /shares/{code}', 'Revoke…');
    await expect(heading(page, 'This link was revoked')).toBeVisible();
  });

  await test.step('another try, and a puzzle', async () => {
    await page.goto(`${url}/rounds/1`);
    await press('POST /games/{id}/rounds/{n}/retry', 'Try again from here');
    await expect(heading(page, 'Again from move 1')).toBeVisible();
    await page.goto('/puzzles');
    await press('POST /puzzles/{number}/attempts', 'Hint');
    await expect(hint(page)).toContainText('Hint:');
  });

  await test.step('a tournament', async () => {
    await page.goto('/tournaments/new');
    await page.getByLabel('Name').fill('Only once');
    await press('POST /tournaments', 'Create the tournament');
    await page.getByRole('link', { name: 'Edit' }).click();
    await page.getByLabel('Slow').check();
    await press('PUT /tournaments/{id}', 'Save the changes');
    await expect(page.getByText('1 day per move')).toBeVisible();
    expect(await countOf(page, '/tournaments')).toBe(1);
    await press('POST /tournaments/{id}/join', 'Join');
    await press('POST /tournaments/{id}/withdraw', 'Withdraw');
    await expect(button(page, 'Join')).toBeEnabled();

    // Two must be left, or the tournament would end by itself before it is cancelled.
    const third = await newProfile(onOwnServer());
    await becomeGuest(third);
    for (const entrant of [other, idle, third])
      await callApi(entrant, 'POST', `${new URL(page.url()).pathname}/join`);
    await expect(page.getByRole('heading', { name: 'Entrants (3)' })).toBeVisible();
    await button(page, 'Remove an entrant…').click();
    await pressAndConfirm(
      'DELETE /tournaments/{id}/entrants/{username}',
      `Remove ${otherName}`,
      'Remove',
    );
    await pressAndConfirm('POST /tournaments/{id}/start', 'Start now…');
    await pressAndConfirm('POST /tournaments/{id}/cancel', 'Cancel the tournament…');
    await expect(page.getByText('This tournament was cancelled')).toBeVisible();
  });

  await test.step('a report and a block', async () => {
    await page.goto(`/users/${otherName}`);
    await button(page, 'Report').click();
    await page.getByLabel('What happened?').fill('Nothing much');
    await press('POST /reports', 'Send report');
    await button(page, 'Close').click();
    expect(await callApi(page, 'GET', '/me/export')).toMatchObject({
      reports: [{ reason: 'Nothing much' }],
    });
    await pressAndConfirm('PUT /blocks/{username}', 'Block');
    await press('DELETE /blocks/{username}', 'Unblock');
    await expect(button(page, 'Block')).toBeEnabled();
  });

  await test.step('the wall and the tutorial', async () => {
    await page.goto('/tictactoe');
    await press('POST /tictactoe/boards', 'Add a board');
    await expect(boards(page)).toHaveCount(7);
    const card = board(page, 1);
    await during('POST /tictactoe/boards/{id}/moves', () => squares(card).first().click());
    await expectMarks(card, 'X.. ... ...');
    await during('POST /tictactoe/boards/{id}/reset', () => control(card, 'Reset').click());
    await expectMarks(card, '... ... ...');
    await during('POST /tictactoe/boards/{id}/moves', () => squares(card).last().click());
    await during('DELETE /tictactoe/boards/{id}', () => control(card, 'Delete').click());
    await expect(boards(page)).toHaveCount(6);

    // It asks for the position, and for what ending the round there would score.
    await during('POST /practice', () => page.goto('/learn'), 2);
    await expect(target(page, 'C3')).toBeVisible();
  });

  await test.step('notifications and their settings', async () => {
    await callApi(
      other,
      'POST',
      `/games/${await startGame(page, other, { daysPerMove: 1 })}/resign`,
    );
    await page.goto('/settings');
    await expect(bell(page)).toHaveAccessibleName(/unread/);
    await during('POST /notifications/read', () => bell(page).click());
    await page.keyboard.press('Escape');
    await during('PATCH /notifications/settings', () => page.getByLabel('Pop-ups').uncheck());
    await during('PUT /push/subscription', () => page.getByLabel('Push to this').click());
    await page.reload();
    await expect(page.getByLabel('Push to this')).toBeChecked();
    await during('DELETE /push/subscription', () => page.getByLabel('Push to this').click());
  });

  await test.step('mail', async () => {
    const { takeLink } = site().mail;
    await takeLink(account.email, '/verify-email');
    await page.goto('/account');
    await press('POST /auth/email/resend', 'Send the link again');
    await page.goto(await takeLink(account.email, '/verify-email'));
    await press('POST /auth/email/verify', 'Verify this address');
    await expect(heading(page, 'Your address is verified')).toBeVisible();

    await page.goto('/forgot-password');
    await page.getByLabel('Username or email').fill(account.username);
    await press('POST /auth/password/forgot', 'Send the link');
    await page.goto(await takeLink(account.email, '/reset-password'));
    await page.getByLabel('New password').fill(account.password);
    await press('POST /auth/password/reset', 'Change password');
    await expect(heading(page, 'Your password is changed')).toBeVisible();

    // Its token comes only in a digest, after a quarter of an hour, so here the server is played.
    const keys: (string | undefined)[] = [];
    await page.route('**/notifications/unsubscribe/*', (route, request) =>
      keys.push(request.headers()['idempotency-key']) === 1
        ? route.abort('connectionreset')
        : route.fulfill({ status: 204 }),
    );
    await page.goto('/unsubscribe#token=any');
    await button(page, 'Unsubscribe').click();
    await expect(heading(page, 'You are unsubscribed')).toBeVisible();
    expect(keys).toEqual([keys[0], keys[0]]);
    repeated.add('POST /notifications/unsubscribe/{token}');
  });

  await test.step('a provider is linked and unlinked', async () => {
    await page.goto('/account');
    const part = page.getByRole('region', { name: `Sign in with ${PROVIDER_NAME}` });
    await part.getByLabel('Current password').fill(account.password);
    await press('POST /me/oidc', `Link ${PROVIDER_NAME}`);
    await during('POST /auth/oidc/finish', () => answerProvider(page, account.username));
    await pressAndConfirm('DELETE /me/oidc', 'Unlink…');
    await expect(button(page, `Link ${PROVIDER_NAME}`)).toBeVisible();
  });

  await test.step('a claim', async () => {
    await page.goto(neverBegun);
    await button(page, 'Call it off…').waitFor({ timeout: 70_000 });
    await pressAndConfirm('POST /games/{id}/claim', 'Call it off…');
    await expect(heading(page, 'Game called off')).toBeVisible();
  });

  await test.step('the account', async () => {
    const nearlyOver = { user: await callApi(page, 'GET', '/me'), expiresAt: new Date() };
    await page.route('**/auth/session', (route) => route.fulfill({ json: nearlyOver }), {
      times: 1,
    });
    await during('POST /auth/refresh', () => page.goto('/account'));

    const part = page.getByRole('region', { name: 'Password', exact: true });
    await part.getByLabel('Current password').fill(account.password);
    await part.getByLabel('New password').fill('battery staple');
    await press('PATCH /me', 'Change password');
    await expect(part.getByRole('status')).toContainText('Changed.');

    await menuButton(page).click();
    await press('POST /auth/logout', 'Sign out');
    await expect(page).toHaveURL('/');
    await page.goto('/account');
    await page.getByLabel('Username or email').fill(account.username);
    await page.getByLabel('Password').fill('battery staple');
    await press('POST /auth/login', 'Sign in');

    await button(page, 'Delete my account…').click();
    await page.getByRole('dialog').getByLabel('Password').fill('battery staple');
    await press('DELETE /me', 'Delete');
    await expect(heading(page, 'Your account is deleted')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('signing up through a provider', async () => {
    await signOutOfProvider(page);
    await page.goto('/register');
    await press('POST /auth/oidc/start', `Continue with ${PROVIDER_NAME}`);
    const { username } = newAccount();
    await during('POST /auth/oidc/finish', () => answerProvider(page, username));
    await page.getByLabel('Username').fill(username);
    await press('POST /auth/oidc/sign-up', 'Create account');
    await expect(menuButton(page)).toContainText(username);
  });

  expect([...repeated].sort()).toEqual(writesOfTheApp('lost-answers'));
});

test('when no answer comes at all, the screen finds out, and trying again is safe', async ({
  newProfile,
}) => {
  const { blue, url } = await seatPlayers(newProfile, {}, onOwnServer());
  const gameId = url.replace('/games/', '');
  const { code } = await callApi<Share>(blue, 'POST', '/shares', { gameId, roundNumber: 1 });
  await loseAnswers(blue, 3);

  await blue.goto('/new');
  await button(blue, 'Create invite link').click();
  await expect(blue.getByRole('alert')).toContainText('No answer came');
  await button(blue, 'Create invite link').click();
  await expect(heading(blue, 'Send this link')).toBeVisible();
  expect(await countOf(blue, '/invites')).toBe(1);

  await blue.goto(`/shared/${code}`);
  await button(blue, 'Revoke…').click();
  await confirm(blue, 'Revoke');
  await expect(heading(blue, 'This link was revoked')).toBeVisible();
});

test('a move whose answer is lost shows as made, with no complaint', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile, {}, onOwnServer());
  await blue.routeWebSocket('**/api/v1/ws', (browserSide) => {
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((message) => {
      serverSide.send(message);
      if (!message.includes('"type":"move"')) return;
      serverSide.onMessage((answer) => {
        if (answer.includes('"type":"ack"')) void browserSide.close();
      });
    });
  });
  await Promise.all([blue.goto(url), brown.goto(url)]);
  await pointAt(blue, 'C3');
  await expectStones([brown], ['blue C3']);
  await play(brown, cast('A1'));
  await expectStones([blue], ['blue C3', 'brown A1']);
  // Read once: any notice goes by itself if it is waited for.
  expect(await hint(blue).innerText()).toContain('Your turn');
});
