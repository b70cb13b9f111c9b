import type { Game } from '../src/api/types';
import { becomeGuest } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { button } from './support/shell';
import { card, confirm, endRound, expectStones, hint, moveList, pointAt } from './support/table';

test('the computer seems to think, gets ready by itself and takes a rematch', async ({
  newProfile,
}) => {
  const page = await newProfile({ reducedMotion: 'reduce' });
  await becomeGuest(page);
  const opponent = { type: 'computer', level: 'easy' };
  const { id } = await callApi<Game>(page, 'POST', '/games', { opponent, color: 'blue' });
  const url = `/games/${id}`;
  await page.clock.install();
  const opened = page.waitForEvent('websocket');
  await page.goto(url);
  const socket = await opened;
  await expect(hint(page)).toContainText('Your turn');
  await expect(card(page, 'brown')).not.toContainText(/away|online/);
  await expect(page.getByRole('tab', { name: 'Chat' })).toBeHidden();

  // With the page's timers stopped, the pause lasts for as long as it takes to look at it.
  await page.clock.pauseAt(Date.now() + 3000);
  const replied = socket.waitForEvent('framereceived', ({ payload }) =>
    String(payload).includes('"turnNumber":3'),
  );
  await pointAt(page, 'C3');
  await replied;
  await expect(hint(page)).toHaveText('The computer is thinking…');
  await expect(card(page, 'brown')).toContainText('thinking');
  await expectStones([page], ['blue C3']);
  await page.clock.resume();
  await expect(moveList(page)).toHaveCount(2);

  await endRound(page);
  await expect(card(page, 'brown')).toContainText('ready');
  await expectAccessible(page);
  await button(page, 'Ready').click();
  await expect(hint(page)).toContainText('Your turn');
  await expect(moveList(page)).toHaveCount(1);

  await button(page, 'Resign…').click();
  await confirm(page, 'Resign');
  await button(page, 'Rematch').click();
  await expect(page).not.toHaveURL(url);
  await expect(hint(page)).toContainText('Your turn');
  await expect(card(page, 'brown')).toContainText('you');
});
