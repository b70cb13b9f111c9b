import type { Game, Share } from '../src/api/types';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { INSECURE_HOST } from './support/chromium';
import { expect, test } from './support/fixtures';
import { button } from './support/shell';
import {
  expectFaceUp,
  expectStones,
  hint,
  LETTERS,
  moveList,
  NUMBERS,
  panel,
} from './support/table';
import { cast, seatPlayers } from './support/tableSetup';

test('a round replays by buttons, keys and address, through any eyes', async ({ newProfile }) => {
  const { blue, brown, names, url, play } = await seatPlayers(newProfile);
  await play(blue, cast('A1'));
  await play(brown, cast('B2'));
  await play(blue, { type: 'reveal', sightLineIndex: 2 });
  await play(brown, { type: 'endRound' });
  await blue.goto(url);
  await blue.getByRole('link', { name: 'Replay round 1' }).click();
  await expect(hint(blue)).toContainText('The deal');
  await expectFaceUp(blue, [...LETTERS, ...NUMBERS]);

  await button(blue, 'Next turn').click();
  await expectStones([blue], ['blue A1']);
  await blue.keyboard.press('ArrowRight');
  await expect(blue).toHaveURL(/turn=3/);
  await blue.getByRole('link', { name: 'As blue' }).click();
  await expectFaceUp(blue, LETTERS);
  await blue.getByRole('slider', { name: 'Turn' }).fill('4');
  await expectFaceUp(blue, [...LETTERS, '3']);
  await expect(blue).toHaveURL(/turn=4&view=player1/);
  await expectAccessible(blue);

  const visitor = await newProfile();
  await visitor.goto(blue.url());
  await expectStones([visitor], ['blue A1', 'brown B2', 'blue reveal']);
  await expectFaceUp(visitor, [...LETTERS, '3']);
  await visitor.getByRole('link', { name: 'As brown' }).click();
  await expectFaceUp(visitor, NUMBERS);
  await expect(panel(visitor, `What ${names.brown} knows`)).toBeVisible();
  await visitor.keyboard.press('ArrowLeft');
  await expectStones([visitor], ['blue A1', 'brown B2']);
  await moveList(visitor).getByRole('link', { name: 'cast on A1' }).click();
  await expectStones([visitor], ['blue A1']);

  await button(visitor, 'Play').click();
  await expect(panel(visitor, 'Scoring')).toBeVisible();
  await expect(visitor).toHaveURL(/turn=5/);
  await expect(button(visitor, 'Play')).toBeVisible();
  await expect(visitor.getByText('kept no seals from this deal')).toBeVisible();

  await visitor.goto(`${url}/rounds/2`);
  await expect(visitor.getByRole('heading', { name: 'No such round' })).toBeVisible();
});

test('a round in play replays with its secrets kept, and grows', async ({ newProfile }) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  await play(blue, cast('A1'));
  await blue.goto(`${url}/rounds/1?turn=99&view=player2`);
  await expectStones([blue], ['blue A1']);
  await expectFaceUp(blue, LETTERS);

  await play(brown, cast('B2'));
  await expect(moveList(blue)).toHaveCount(2);
  await blue.getByRole('link', { name: 'Back to the game: it is your turn' }).click();
  await expect(hint(blue)).toContainText('Your turn');

  // A share shows what a watcher may see, even to the player who made it.
  const { id: gameId } = await callApi<Game>(blue, 'GET', url);
  const { code } = await callApi<Share>(blue, 'POST', '/shares', { gameId, roundNumber: 1 });
  await blue.clock.install();
  await blue.goto(`/shared/${code}?turn=99&view=player1`);
  await expectStones([blue], ['blue A1', 'brown B2']);
  await expectFaceUp(blue, []);
  await callApi(brown, 'POST', `${url}/resign`);
  await blue.clock.fastForward(5000);
  await expectFaceUp(blue, LETTERS);
  await expect(hint(blue)).toContainText('The round stopped here, unscored.');
});

test('the racks are checked against the seals saved at the deal', async ({
  newProfile,
  baseURL,
}) => {
  const { blue, names, url, play } = await seatPlayers(newProfile);
  const address = new URL(url, baseURL);
  address.hostname = INSECURE_HOST;
  const watcher = await newProfile({ baseURL: address.origin, reducedMotion: 'reduce' });
  await watcher.goto(url);
  await expect(hint(watcher)).toContainText('You are watching');
  expect(await watcher.evaluate(() => 'subtle' in crypto)).toBe(false);

  await play(blue, { type: 'endRound' });
  const intact = watcher.getByText(
    'Both racks match the seals that this browser saved at the deal',
  );
  await expect(intact).toBeVisible();
  await watcher.getByRole('link', { name: 'Replay round 1' }).click();
  await expect(hint(watcher)).toContainText('The deal');
  await expect(intact).toBeVisible();

  await watcher.evaluate((key) => {
    const saved = localStorage.getItem(key) ?? '';
    localStorage.setItem(key, saved.replace(/"player2":"\w+"/, `"player2":"${'0'.repeat(64)}"`));
  }, 'sneaky-town:seals');
  await watcher.reload();
  await expect(watcher.getByRole('alert')).toContainText(`${names.brown}’s rack does not match`);
});
