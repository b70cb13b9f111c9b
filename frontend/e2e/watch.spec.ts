import { AWKWARD_NAME, becomeGuest, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { startGame } from './support/games';
import { expectFitsPhone } from './support/shell';
import { cast } from './support/tableSetup';

test('live games show their boards and watchers, and no hidden tile or unlisted game', async ({
  newProfile,
}) => {
  const [blue, brown, watcher] = [await newProfile(), await newProfile(), await newProfile()];
  const { username } = await signUp(blue, { displayName: AWKWARD_NAME });
  await becomeGuest(brown);
  const game = `/games/${await startGame(blue, brown)}`;
  await startGame(blue, brown, { unlisted: true });
  await watcher.goto(game);

  const page = await newProfile(PHONE);
  await page.goto('/watch');
  await callApi(blue, 'POST', `${game}/moves`, { action: cast('B4') });
  const card = page.getByRole('link', { name: username });
  await expect(card.locator('[data-place="B4"]')).toBeVisible();
  await expect(card).toHaveCount(1);
  await expect(card).toContainText('1 watching');
  await expect(card).toContainText(AWKWARD_NAME);
  await expect(card.locator('[data-glyph]')).toHaveCount(0);
  await expectFitsPhone(page);
  await expectAccessible(page);
  await card.click();
  await expect(page).toHaveURL(game);
});
