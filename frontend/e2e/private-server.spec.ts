import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { startServer } from './support/server';
import { heading } from './support/shell';
import { board, squares } from './support/wall';

let server: Awaited<ReturnType<typeof startServer>>;

test.beforeAll(async () => {
  server = await startServer(['--no-guests', '--no-sign-ups']);
});

test.afterAll(() => server.stop());

test('a server without guests or sign-ups sends visitors to sign in', async ({ newProfile }) => {
  const page = await newProfile({ baseURL: server.address });
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Sign in to play' })).toBeVisible();
  await expect(page.getByRole('link', { name: /Register|Create an account/ })).toHaveCount(0);
  await expectAccessible(page);

  for (const path of ['/new', '/register']) {
    await page.goto(path);
    await expect(heading(page, 'Sign in')).toBeVisible();
  }

  await page.goto('/tictactoe');
  await squares(board(page, 1)).first().click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await expect(page.getByText('You need an account to play here.')).toBeVisible();
});
