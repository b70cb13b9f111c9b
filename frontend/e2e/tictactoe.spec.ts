import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/shell';
import { board, boards, control, expectMarks, openBoardNumber, squares } from './support/wall';

test('X, O and a spectator see the same wall through play, reset, add and delete', async ({
  newProfile,
}) => {
  const pages = [await newProfile(), await newProfile(PHONE), await newProfile()] as const;
  const [xPage, oPage, watcherPage] = pages;
  const number = await openBoardNumber(xPage);
  const cards = [board(xPage, number), board(oPage, number), board(watcherPage, number)] as const;
  const [x, o, watcher] = cards;
  const expectEverywhere = (picture: string) =>
    Promise.all(cards.map((card) => expectMarks(card, picture)));
  const expectBoards = (count: number) =>
    Promise.all(pages.map((page) => expect(boards(page)).toHaveCount(count)));
  for (const page of pages) await page.goto('/tictactoe');
  await expectBoards(6);

  await test.step('the first two to move take the seats', async () => {
    await expect(control(x, 'Reset')).toBeDisabled();
    await squares(x).nth(0).click();
    await expect(x).toContainText('O to play You are X');
    await expect(o).toContainText('Move to join as O');
    await squares(o).nth(1).tap();
    await expect(x).toContainText('Your turn You are X');
    await expect(o).toContainText('X to play You are O');
    await expect(watcher).toContainText('You are watching');
    await expect(watcher).not.toContainText('Open seat');
  });

  await test.step('what is disabled says why', async () => {
    await expect(control(watcher, 'Reset')).toBeDisabled();
    await expect(control(watcher, 'Reset')).toHaveAccessibleDescription(/Only its players/);
    await expect(control(x, 'Delete')).toBeDisabled();
    await expect(control(x, 'Delete')).toHaveAccessibleDescription(/keeps 6 boards/);
    await squares(watcher).nth(8).click({ force: true });
    await expect(watcher.getByRole('alert')).toContainText('Both seats are taken');
    await squares(o).nth(8).tap({ force: true });
    await expect(o.getByRole('alert')).toHaveText('It is not your turn.');
    await expectEverywhere('XO. ... ...');
  });

  await test.step('X wins', async () => {
    await squares(x).nth(4).click();
    await expectEverywhere('XO. .X. ...');
    await squares(o).nth(2).tap();
    await expectEverywhere('XOO .X. ...');
    await squares(x).nth(8).click();
    await expectEverywhere('XOO .X. ..X');
    await expect(x).toContainText('You win');
    await expect(watcher).toContainText('X wins');
    for (const card of cards)
      await expect(card.getByRole('img', { name: 'Winning line' })).toBeVisible();
    await expectAccessible(oPage);
  });

  await test.step('a reset board stays in its place, with its seats open', async () => {
    await control(o, 'Reset').tap();
    await expectEverywhere('... ... ...');
    await expect(x).toContainText('Move to join as X');
    await squares(x).nth(4).click();
    await expectEverywhere('... .X. ...');
    await squares(o).nth(0).tap();
    await expectEverywhere('O.. .X. ...');
  });

  await test.step('Delete follows the number of boards', async () => {
    await button(watcherPage, 'Add a board').click();
    await expectBoards(7);
    await expect(control(watcher, 'Delete')).toBeDisabled();
    await expect(control(o, 'Delete')).toBeEnabled();
    await control(x, 'Delete').click();
    await xPage.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expectBoards(6);
    await expectEverywhere('... ... ...');
  });
});

test('a board is played and reset by keyboard alone', async ({ newProfile }) => {
  const page = await newProfile();
  const card = board(page, await openBoardNumber(page));
  await page.goto('/tictactoe');
  await squares(card).first().focus();

  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(card).toContainText('You are X');
  await expectMarks(card, '... ..X ...');
  await expect(squares(card).nth(5)).toBeFocused();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expectMarks(card, '... ... ...');
  await expect(control(card, 'Reset')).toBeFocused();
});

test('someone who loses the race for a seat gets their mark back, with the reason', async ({
  newProfile,
}) => {
  const [slow, quick] = [await newProfile(), await newProfile()];
  const number = await openBoardNumber(slow);
  const [slowCard, quickCard] = [board(slow, number), board(quick, number)];
  await slow.route('**/tictactoe/boards/*/moves', async (route) => {
    await squares(quickCard).nth(8).click();
    await expect(quickCard).toContainText('You are X');
    await route.continue();
  });
  await quick.goto('/tictactoe');
  await slow.goto('/tictactoe');

  await squares(slowCard).nth(0).click();
  await expect(slowCard.getByRole('alert')).toBeVisible();
  await expectMarks(slowCard, '... ... ..X');
  await expect(slowCard).toContainText('Move to join as O');
  await control(quickCard, 'Reset').click();
  await expectMarks(slowCard, '... ... ...');
});
