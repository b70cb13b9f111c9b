import { signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { gameOnScreen } from './support/games';
import { button, expectFitsPhone, heading, rowsOf } from './support/shell';

test('a first visit offers the tutorial, and the computer in one click or with a clock', async ({
  newProfile,
}) => {
  const page = await newProfile();
  const tutorial = page.getByRole('link', { name: 'New here?' });
  await page.goto('/');
  await expect(tutorial).toHaveAttribute('href', '/learn');
  await button(page, 'Easy').click();
  expect(await gameOnScreen(page)).toMatchObject({
    computerLevel: 'easy',
    timeControl: null,
    player1: { guest: true },
  });

  await expect(page.getByRole('button', { name: /^End the round/ })).toBeVisible();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(rowsOf(page, 'Your games')).toHaveCount(1);
  await expect(tutorial).toBeHidden();
  await page.getByRole('link', { name: 'set a clock' }).click();
  await expect(heading(page, 'Play the computer')).toBeVisible();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: '3 + 5' }).check();
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  expect(await gameOnScreen(page)).toMatchObject({
    computerLevel: 'hard',
    timeControl: { startingSeconds: 180 },
  });
  await callApi(page, 'POST', `${new URL(page.url()).pathname}/resign`);
});

test('a rated, unlisted invite says so, and warns a guest before they make it unrated', async ({
  newProfile,
}) => {
  const [host, visitor] = [await newProfile(), await newProfile(PHONE)];
  await signUp(host);
  await host.goto('/new');
  const rated = host.getByRole('radio', { name: 'Rated' });
  await expect(host.getByRole('group', { name: 'Rating' })).toHaveAccessibleDescription(
    'A rated game needs a clock.',
  );
  await expect(rated).toBeDisabled();
  await host.getByRole('radio', { name: '5 + 10' }).check();
  await rated.check();
  await host.getByRole('radio', { name: 'Unlisted' }).check();
  await button(host, 'Create invite link').click();

  await visitor.goto(await host.getByLabel('Invite link').inputValue());
  await expect(visitor.getByRole('definition')).toContainText(['Rated', 'Unlisted']);
  await expect(visitor.getByText('Joining as a guest makes this game unrated')).toBeVisible();
  await expectFitsPhone(visitor);
  await button(visitor, 'Join the game').click();
  expect(await gameOnScreen(visitor)).toMatchObject({ rated: false, unlisted: true });
});
