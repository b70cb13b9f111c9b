import { signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { startGame } from './support/games';
import { button, rowsOf } from './support/shell';

test('games waiting for the user come first, and show whether the opponent is online', async ({
  newProfile,
}) => {
  const [page, friend] = [await newProfile(), await newProfile()];
  await signUp(page);
  await signUp(friend);
  const yours = await startGame(page, friend, { color: 'blue' });
  const theirs = await startGame(page, friend, { color: 'brown' });
  await page.goto('/games');
  const rows = rowsOf(page, 'In progress');
  await expect(rows).toHaveText([/away.*Your turn/, /away.*Their turn/]);
  await expect(rows.first().getByRole('link')).toHaveAttribute('href', `/games/${yours}`);

  await friend.goto('/');
  await callApi(friend, 'POST', `/games/${theirs}/moves`, {
    action: { type: 'cast', position: { leftIndex: 0, rightIndex: 0 } },
  });
  await expect(rows).toHaveText([/online.*Your turn/, /online.*Your turn/]);
  await expect(page.getByRole('link', { name: 'My games 2 waiting for you' })).toBeVisible();

  await callApi(friend, 'POST', `/games/${theirs}/resign`);
  await expect(rows).toHaveCount(1);
  await expect(rowsOf(page, 'Finished')).toHaveText([/They resigned.*Won/]);
  await expectAccessible(page);
  await expectAccessible(friend);
});

test('the history comes a page at a time, newest first', async ({ newProfile }) => {
  const [page, friend] = [await newProfile(), await newProfile()];
  await signUp(page);
  await signUp(friend);
  const newestFirst: string[] = [];
  for (let count = 0; count < 23; count++) {
    const gameId = await startGame(page, friend);
    await callApi(page, 'POST', `/games/${gameId}/resign`);
    newestFirst.unshift(`/games/${gameId}`);
  }

  await page.goto('/games');
  const links = rowsOf(page, 'Finished').getByRole('link');
  await expect(links).toHaveCount(20);
  await button(page, 'Show older games').click();
  await expect(links).toHaveCount(23);
  await expect(button(page, 'Show older games')).toBeHidden();
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual(
    newestFirst,
  );
});
