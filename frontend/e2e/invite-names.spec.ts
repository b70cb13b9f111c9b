import { signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { createInvite } from './support/games';
import { button, heading, notifications, openLive, rowsOf } from './support/shell';

const to = ({ username }: { username: string }) => ({
  opponent: { type: 'username', username } as const,
});

test('an invite by name, in any case, arrives live on any screen and starts the game', async ({
  newProfile,
}) => {
  const [sender, friend] = [await newProfile(), await newProfile()];
  const [from, target] = [await signUp(sender), await signUp(friend)];
  await openLive(friend, '/tictactoe');

  await sender.goto('/new');
  await sender.getByRole('radio', { name: 'By username' }).check();
  await sender.getByRole('radio', { name: '5 + 10' }).check();
  const name = sender.getByLabel('Friend’s username');
  await name.fill('nobody_at_all');
  await button(sender, 'Send invite').click();
  await expect(name).toHaveAttribute('aria-invalid', 'true');
  await name.fill(target.username.toUpperCase());
  await button(sender, 'Send invite').click();
  await expect(heading(sender, `Waiting for ${target.username}`)).toBeVisible();

  await expect(notifications(friend)).toContainText(`${from.username} invites you to play`);
  await expect(notifications(friend)).toContainText('5 min + 10 s');
  await expectAccessible(friend);
  await button(friend, 'Accept').click();
  await expect(friend).toHaveURL(sender.url());
  await expect(button(sender, 'Cancel invite')).toBeHidden();
});

test('declining tells the sender, and cancelling takes the invite away', async ({ newProfile }) => {
  const [sender, friend] = [await newProfile(), await newProfile()];
  await signUp(sender);
  const target = await signUp(friend);
  await openLive(sender, '/');
  await openLive(friend, '/');

  await createInvite(sender, to(target));
  await expect(rowsOf(sender, 'Invites')).toContainText(`Waiting for ${target.username}`);
  await button(friend, 'Decline').click();
  await expect(notifications(sender)).toContainText(`${target.username} declined your invite`);
  await expect(rowsOf(sender, 'Invites')).toHaveCount(0);

  await createInvite(sender, to(target));
  await expect(rowsOf(friend, 'Invites')).toHaveCount(1);
  await button(sender, 'Cancel').click();
  await expect(rowsOf(friend, 'Invites')).toHaveCount(0);
});

test('a sender who wandered off is told of an untimed game, and taken to a timed one', async ({
  newProfile,
}) => {
  const [sender, friend] = [await newProfile(), await newProfile()];
  await signUp(sender);
  const target = await signUp(friend);
  const timeControl = { startingSeconds: 300, incrementSeconds: 0, betweenRoundSeconds: 30 };
  const untimed = await createInvite(sender, to(target));
  const timed = await createInvite(sender, { ...to(target), timeControl });
  await openLive(sender, '/tictactoe');

  await callApi(friend, 'POST', `/invites/${untimed.code}/accept`);
  await expect(notifications(sender)).toContainText(`${target.username} accepted your invite`);
  await expect(sender.getByRole('link', { name: 'Go to the game' })).toHaveAttribute(
    'href',
    `/games/${untimed.gameId}`,
  );
  await expect(sender).toHaveURL('/tictactoe');

  await callApi(friend, 'POST', `/invites/${timed.code}/accept`);
  await expect(sender).toHaveURL(`/games/${timed.gameId}`);
});

test('the link of a named invite asks its recipient to sign in first', async ({ newProfile }) => {
  const sender = await newProfile();
  await signUp(sender);
  const target = await signUp(await newProfile());
  const { code, gameId } = await createInvite(sender, to(target));

  const page = await newProfile();
  await page.goto(`/invite/${code}`);
  await page.getByRole('link', { name: 'Sign in to answer' }).click();
  await page.getByLabel('Username or email').fill(target.username);
  await page.getByLabel('Password').fill(target.password);
  await button(page, 'Sign in').click();
  await expect(page).toHaveURL(`/invite/${code}`);
  await page.getByRole('main').getByRole('button', { name: 'Accept' }).click();
  await expect(page).toHaveURL(`/games/${gameId}`);
});
