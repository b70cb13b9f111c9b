import type { Page } from '@playwright/test';
import type { ActionRequest, Analysis, Charm, Game } from '../src/api/types';
import { formatChance } from '../src/features/analysis/chances';
import { placeNames, pointName } from '../src/features/board/state/names';
import { cast, END_ROUND } from '../src/features/board/state/requests';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/shell';
import { expectStones, hint, NUMBERS, panel } from './support/table';
import { seatPlayers } from './support/tableSetup';

const CHANCES = 'Chance of winning by ending now';

/** What is written on each point of a charm's heat map. */
function figuresOf(page: Page, charm: Charm) {
  return page
    .locator(`[data-figure][data-heat="${charm}"]`)
    .evaluateAll((figures) =>
      Object.fromEntries(
        figures.map(({ dataset, textContent }) => [dataset.figure ?? '', textContent] as const),
      ),
    );
}

function inWords(action: ActionRequest) {
  const { point, otherPoint, line } = placeNames(action, 'player1');
  return {
    cast: `cast on ${point}`,
    transfer: `move ${point} to ${otherPoint}`,
    recover: `take back ${point}`,
    reveal: `reveal line ${line}`,
    swap: `swap ${point} with ${otherPoint}`,
    endRound: 'end the round',
  }[action.type];
}

test('a finished round is analysed for each player, and one in play is not', async ({
  newProfile,
}) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  const letters = (await callApi<Game>(blue, 'GET', url)).round?.player1SightTiles ?? [];
  const numbers = (await callApi<Game>(brown, 'GET', url)).round?.player2SightTiles ?? [];
  const placeOf = (charm: Charm) => ({
    leftIndex: letters.indexOf(charm),
    rightIndex: numbers.indexOf(charm),
  });
  const [sun, flower] = [placeOf('blueSun'), placeOf('flower')];

  await play(blue, { type: 'reveal', sightLineIndex: sun.rightIndex });
  await play(brown, cast(pointName(flower)));
  await play(blue, cast(pointName(sun)));

  await test.step('not while the round is in play', async () => {
    await blue.goto(`${url}/rounds/1?turn=3&analysis=1`);
    await expect(panel(blue, 'What you know')).toBeVisible();
    await expect(button(blue, 'Analysis')).toBeHidden();
    await expect(panel(blue, 'Analysis')).toBeHidden();
  });

  await play(brown, END_ROUND);
  const third = (await callApi<Analysis>(blue, 'GET', `${url}/rounds/1/analysis`)).turns[2];
  if (!third?.computerChoice) throw new Error('The analysis has no choice for turn 3');
  const { players, computerChoice, review } = third;

  await test.step('what was certain stands apart from what was suggested', async () => {
    await expect(panel(blue, CHANCES)).toBeVisible();
    expect(await figuresOf(blue, 'blueSun')).toEqual({ [pointName(sun)]: 'sure' });
    const suggested = players.player1.charms.flower.suggested[flower.leftIndex] ?? [];
    const stillOpen = [...suggested.entries()]
      .filter(([rightIndex]) => rightIndex !== sun.rightIndex)
      .map(([rightIndex, chance]) => [pointName({ ...flower, rightIndex }), formatChance(chance)]);
    expect(stillOpen).toHaveLength(NUMBERS.length - 1);
    expect(await figuresOf(blue, 'flower')).toEqual(Object.fromEntries(stillOpen));
    await expect(
      panel(blue, 'What blue could tell').getByRole('row', { name: 'Blue sun' }),
    ).toContainText(`on ${pointName(sun)}`);

    await expect(panel(blue, 'The computer’s choice')).toContainText(inWords(computerChoice));
    // After a poor move, the board shows the best one instead.
    const better = review?.isGood ? undefined : review?.goodMoves[0];
    await expect(blue.locator('[data-computer-choice]')).toContainText(
      inWords(better ?? computerChoice),
    );
    await expect(
      panel(blue, CHANCES).getByRole('row', { name: 'Brown' }).getByRole('cell'),
    ).toHaveText([
      formatChance(players.player2.winChance),
      formatChance(players.player2.winChanceFromTiles),
      '10',
    ]);
    await expectAccessible(blue);

    await blue.getByRole('link', { name: 'As brown' }).click();
    await expect(panel(blue, 'What brown could tell')).toBeVisible();
    expect(Object.keys(await figuresOf(blue, 'blueSun'))).toHaveLength(NUMBERS.length);
  });

  await test.step('the turning point and the graph lead to their turns', async () => {
    await expect(panel(blue, CHANCES)).toContainText('went ahead for good, 15 to 10.');
    await blue.getByRole('link', { name: 'Turning point' }).click();
    await expect(hint(blue)).toHaveText(`You cast on ${pointName(sun)}.`);
    await blue.locator('[data-graph]').click({ position: { x: 2, y: 20 } });
    await expectStones([blue], []);
    await blue.getByRole('slider', { name: 'Chances over the round' }).press('ArrowRight');
    await expect(blue).toHaveURL(/turn=2&view=player2&analysis=1/);
  });

  await test.step('a visitor opens it by the button, after a failure', async () => {
    const visitor = await newProfile(PHONE);
    await visitor.goto(`${url}/rounds/1`);
    await visitor.route('**/analysis', (route) => route.abort());
    await button(visitor, 'Analysis').tap();
    await expect(visitor.getByRole('alert')).toContainText('cannot be reached');
    await visitor.unrouteAll();
    await button(visitor, 'Try again').tap();
    await visitor.locator('[data-graph]').tap();
    await expect(visitor).toHaveURL(/turn=3&analysis=1/);
    await button(visitor, 'Analysis').tap();
    await expect(visitor.locator('[data-heat]')).toHaveCount(0);
  });
});
