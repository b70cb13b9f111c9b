import type { Page } from '@playwright/test';
import type { Analysis, Game } from '../src/api/types';
import { formatChance } from '../src/features/analysis/chances';
import { pointName } from '../src/features/board/state/names';
import { cast, END_ROUND } from '../src/features/board/state/requests';
import { PERCENT } from '../src/features/strategy/figures';
import { becomeGuest } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { gameOnScreen } from './support/games';
import { button, expectFitsPhone, heading } from './support/shell';
import { confirm, endRound, hint, moveList, panel, pointAt, target } from './support/table';
import { seatPlayers } from './support/tableSetup';

const CALM_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;
const WHOLE = { ratio: 1 };
const VERDICT = 'What was played here';
const CONFIRMATIONS: Record<string, string> = {
  reveal: 'Reveal',
  swap: 'Swap',
  end: 'End the round',
};

const link = (page: Page, name: string) => page.getByRole('link', { name });

/** Asks for a hint, makes the move that it names, and gives that move's verb. */
async function followHint(page: Page) {
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('Hint:');
  const [, verb = '', ...words] = (await hint(page).innerText()).split(/[ .]/);
  if (verb === 'end') await button(page, 'End the round…').click();
  for (const place of words.filter((word) => /\d/.test(word)))
    await target(page, verb === 'reveal' ? `tile-${place}` : place).click();
  if (verb === 'take') await target(page, 'reserve').click();
  const confirmation = CONFIRMATIONS[verb];
  if (confirmation) await confirm(page, confirmation);
  return verb;
}

test('on a phone, a loss to hard leads to its mistake and another try, and today’s puzzle is solved', async ({
  newProfile,
}) => {
  const page = await newProfile(CALM_PHONE);
  await becomeGuest(page);
  const { id } = await callApi<Game>(page, 'POST', '/games', {
    opponent: { type: 'computer', level: 'hard' },
    winCondition: { type: 'firstToN', targetWins: 1 },
    color: 'blue',
  });

  // Ending level is a certain loss, and so a mistake however hard would have played.
  await test.step('the result leads to the mistake', async () => {
    await page.goto(`/games/${id}`);
    await endRound(page);
    await expect(link(page, 'Find your costliest move')).toBeInViewport(WHOLE);
    await link(page, 'Find your costliest move').click();
    const { turns } = await callApi<Analysis>(page, 'GET', `/games/${id}/rounds/1/analysis`);
    const best = formatChance(turns[0]?.review?.bestChance ?? 0);
    await expect(panel(page, VERDICT)).toContainText(
      `You ended the round. That cut the chance of winning from ${best} to 0%.`,
    );
    await expect(panel(page, VERDICT)).toContainText('only by what you could know');
    await expect(panel(page, VERDICT).getByRole('paragraph')).toBeInViewport({ ratio: 0.7 });
    await expect(page.locator('[data-computer-choice]')).toContainText('BETTER FOR BLUE');
    await expect(page.locator('[data-graph] [data-mistake="1"]')).toBeVisible();
    await expectFitsPhone(page);
    await expectAccessible(page);

    await button(page, 'Last turn').click();
    await expect(button(page, 'Try again from here')).toBeDisabled();
    await moveList(page)
      .getByRole('link', { name: `Move 1 −${best}` })
      .click();
    await expect(panel(page, VERDICT)).toContainText('Costly');
  });

  await test.step('another try, and one more', async () => {
    await button(page, 'Try again from here').click();
    await expect(heading(page, 'Again from move 1')).toBeVisible();
    const first = await gameOnScreen(page);
    await endRound(page);
    await expect(button(page, 'Try again')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Try again').click();
    await expect(page).not.toHaveURL(new RegExp(first.id));
    expect(await gameOnScreen(page)).toMatchObject({
      computerLevel: 'hard',
      retryOf: { gameId: id, roundNumber: 1, turnNumber: 1 },
    });
    await pointAt(page, 'C3');
    await expect(moveList(page)).toHaveCount(2);
    await link(page, 'Back to the replay').click();
    await expect(page).toHaveURL(`/games/${id}/rounds/1?turn=1&analysis=1`);
  });

  await test.step('a visitor fails today’s puzzle, and then solves it', async () => {
    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.goto('/');
    await link(page, 'Today’s puzzle').click();
    await expect(page.getByText('then end the round. You must win')).toBeInViewport(WHOLE);
    await expect(button(page, 'Hint')).toBeInViewport(WHOLE);
    await expectFitsPhone(page);
    await expectAccessible(page);

    await endRound(page);
    await expect(heading(page, 'The win slipped away')).toBeVisible();
    await expect(hint(page)).toContainText(/(Blue|Brown) won the round/);
    await button(page, 'Try again').click();
    let made = await followHint(page);
    while (made !== 'end') made = await followHint(page);
    await expect(heading(page, 'Solved')).toBeVisible();
    await expect(page.getByText('1-day streak · 1 puzzle solved')).toBeInViewport(WHOLE);

    await link(page, 'Next puzzle').click();
    await expect(heading(page, /^Puzzle \d+$/)).toBeVisible();
    await link(page, 'Sneaky Town').click();
    await expect(link(page, 'Today’s puzzle')).toContainText('Solved · 1-day streak');
  });
});

test('anyone sees a player’s strategies, and only the player their tells', async ({
  newProfile,
}) => {
  const { blue, brown, names, url, play } = await seatPlayers(newProfile, {
    winCondition: { type: 'openEnded' },
  });
  async function playRounds(first: number, last: number) {
    for (let number = first; number <= last; number++) {
      const { round } = await callApi<Game>(blue, 'GET', url);
      const leftIndex = round?.player1SightTiles.indexOf('blueSun') ?? -1;
      if (number % 2 === 0) await play(brown, cast('A1'));
      await play(blue, cast(pointName({ leftIndex, rightIndex: 1 })));
      await play(brown, END_ROUND);
      for (const player of [blue, brown]) await callApi(player, 'POST', `${url}/ready`);
    }
  }
  const tells = (page: Page) => panel(page, 'Your tells');

  await playRounds(1, 19);
  await blue.goto(`/users/${names.blue}`);
  await expect(tells(blue)).toContainText('Play one more round');
  await playRounds(20, 20);
  await callApi(brown, 'POST', `${url}/resign`);
  await expect(tells(blue)).toContainText(
    'Your first stone is on your sun’s line in 10 rounds of 10; blind choice gives 2.',
  );
  await expectAccessible(blue);

  await brown.goto(`/users/${names.blue}`);
  await expect(
    panel(brown, 'Favourite strategies').getByRole('row', { name: 'Waited' }),
  ).toHaveText(/ended it20\d+%$/);
  await expect(tells(brown)).toHaveCount(0);

  // In the first round, brown ended with no stone on the board.
  await brown.goto(`${url}/rounds/1?analysis=1&turn=costliest`);
  await expect(brown).toHaveURL(/turn=2&analysis=1/);
  await expect(
    panel(brown, 'Costliest moves').getByRole('link', { name: 'Move 2' }),
  ).toHaveAttribute('aria-current', 'step');
});

test('the rules lead to the strategy page, which fits a phone', async ({ newProfile }) => {
  const page = await newProfile(CALM_PHONE);
  await page.goto('/rules');
  await link(page, 'Strategy').click();
  await expect(heading(page, 'Strategy')).toBeVisible();
  await expect(page.getByText(`reveals a tile in ${PERCENT.reveals}% of rounds`)).toBeVisible();
  await expect(page.locator('figure [data-board]')).toHaveCount(6);
  await expectFitsPhone(page);
  await expectAccessible(page);
});
