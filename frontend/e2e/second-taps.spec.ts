import type { Page, Request } from '@playwright/test';
import type { Invite, ServerFrame, Share } from '../src/api/types';
import { becomeGuest } from './support/accounts';
import { callApi } from './support/api';
import { expect, PHONE, test } from './support/fixtures';
import { createInvite, startGame } from './support/games';
import { isWrite } from './support/lostAnswers';
import { useOwnServer } from './support/ownServer';
import { button, heading, menuButton, openLive } from './support/shell';
import { chatLines, expectStones, hint, openChat, pointAt, target } from './support/table';
import { cast, seatPlayers } from './support/tableSetup';
import { doubleTap } from './support/touch';
import { board, boards, control, squares } from './support/wall';

const onOwnServer = useOwnServer();

test('a double tap, a double click or a held Enter on Cancel casts no stone', async ({
  newProfile,
}) => {
  // At this height, Cancel lies over a point.
  const viewport = { width: 390, height: 560 };
  const { blue, url } = await seatPlayers(newProfile, {}, onOwnServer({ ...PHONE, viewport }));
  await blue.goto(url);
  const cancel = button(blue, 'Cancel');

  await pointAt(blue, 'tile-3');
  await doubleTap(cancel, async (spot) => {
    await expect(cancel).toBeHidden();
    const beneath = await blue.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y)?.closest('button')?.dataset.offers,
      spot,
    );
    expect(beneath).toBe('cast');
  });
  await expectStones([blue], []);
  await pointAt(blue, 'tile-3');
  await cancel.dblclick();
  await expect(cancel).toBeHidden();
  await pointAt(blue, 'tile-3');
  await blue.keyboard.down('Enter');
  await expect(cancel).toBeHidden();
  await blue.keyboard.down('Enter');
  await blue.keyboard.up('Enter');
  await expect(cancel).toBeHidden();

  await target(blue, 'E5').tap();
  await expect(hint(blue)).toContainText('Waiting for');
  await expectStones([blue], ['blue E5']);
});

test('a search is begun once, a board deleted once and a phrase said once', async ({
  newProfile,
}) => {
  const { blue, url } = await seatPlayers(newProfile, {}, onOwnServer(PHONE));
  await blue.goto('/queue');
  await doubleTap(button(blue, 'Find an opponent'), () =>
    expect(button(blue, 'Cancel')).toBeEnabled(),
  );
  await blue.reload();
  await expect(heading(blue, 'Finding an opponent')).toBeVisible();
  await callApi(blue, 'DELETE', '/queue');

  for (let added = 0; added < 2; added++) await callApi(blue, 'POST', '/tictactoe/boards');
  await blue.goto('/tictactoe');
  for (const number of [1, 2]) await squares(board(blue, number)).first().click();
  await expect(control(board(blue, 2), 'Delete')).toBeEnabled();
  await control(board(blue, 1), 'Delete').click();
  await expect(boards(blue)).toHaveCount(7);
  await blue.mouse.down({ clickCount: 2 });
  await blue.mouse.up({ clickCount: 2 });
  await blue.reload();
  await expect(boards(blue)).toHaveCount(7);

  await blue.goto(url);
  await openChat(blue);
  await doubleTap(button(blue, 'Sneaky!'), () => expect(button(blue, 'Sneaky!')).toBeEnabled());
  await button(blue, 'Good game').click();
  await expect(chatLines(blue)).toHaveText(['Sneaky!', 'Good game']);
});

interface Stage {
  page: Page;
  other: Page;
  username: string;
}

async function openGame({ page, other }: Stage, ...steps: ('endRound' | 'resign')[]) {
  const gameId = await startGame(page, other);
  const url = `/games/${gameId}`;
  await callApi(page, 'POST', `${url}/moves`, { action: cast('A1') });
  await callApi(other, 'POST', `${url}/moves`, { action: cast('B2') });
  if (steps.includes('endRound'))
    await callApi(page, 'POST', `${url}/moves`, { action: { type: 'endRound' } });
  if (steps.includes('resign')) await callApi(other, 'POST', `${url}/resign`);
  return { gameId, url };
}

async function withdrawChallenges(page: Page) {
  const { items } = await callApi<{ items: Invite[] }>(page, 'GET', '/invites');
  for (const { gameId } of items) await page.request.delete(`/api/v1/challenges/${gameId}`);
}

/** Spares each button the wait. The server refuses the claim, which is still sent only once. */
function pretendClaimIsDue(page: Page) {
  return page.routeWebSocket('**/api/v1/ws', (browserSide) => {
    browserSide.connectToServer().onMessage((message) => {
      const frame = JSON.parse(String(message)) as ServerFrame;
      if (frame.type === 'game') {
        const { game } = frame;
        frame.game = {
          ...game,
          claimAt: game.createdAt,
          claimOutcome: 'win',
          can: [...game.can, 'claim'],
        };
      }
      browserSide.send(JSON.stringify(frame));
    });
  });
}

interface Screen {
  /** Sets the stage afresh, and gives the address to open. */
  at: (stage: Stage) => string | Promise<string>;
  /** A button that is there once the screen has loaded. */
  ready: string | RegExp;
  andThen?: (page: Page) => Promise<unknown>;
  within?: string;
  /** Clears away what the next stage would show too. */
  tidy?: (page: Page) => Promise<unknown>;
}

const inPlay = async (stage: Stage) => (await openGame(stage)).url;
const inDialog = (opener: string) => ({
  andThen: (page: Page) => button(page, opener).press('Enter'),
  within: 'dialog',
  ready: opener,
});

const SCREENS: Record<string, Screen> = {
  'the start page': { at: () => '/', ready: 'Easy', within: 'body' },
  'the menu': {
    at: () => '/',
    ready: 'Easy',
    andThen: (page) => menuButton(page).press('Enter'),
    within: 'header',
  },
  'a new game': { at: () => '/new', ready: 'Create invite link' },
  'the waiting room': {
    at: async ({ page }) => `/games/${(await createInvite(page)).gameId}`,
    ready: 'Copy',
  },
  'an invite': {
    at: async ({ other, username }) =>
      `/invite/${(await createInvite(other, { opponent: { type: 'username', username } })).code}`,
    ready: 'Accept',
  },
  'the queue': { at: () => '/queue', ready: 'Find an opponent' },
  'a search under way': {
    async at({ page }) {
      await callApi(page, 'POST', '/queue');
      return '/queue';
    },
    ready: 'Easy',
    within: 'main > * > :is(form, [aria-labelledby])',
  },
  'a challenge to leave': {
    at: () => '/new?opponent=open',
    ready: 'Post the challenge',
    tidy: withdrawChallenges,
  },
  'the open challenges': {
    async at({ page, other }) {
      // The page's own comes last, so that a list which shows it is up to date.
      for (const maker of [other, page])
        await callApi(maker, 'POST', '/games', { opponent: { type: 'open' } });
      return '/';
    },
    ready: 'Withdraw',
    within: '[aria-label="Open challenges"]',
    tidy: withdrawChallenges,
  },
  'the players': {
    async at(stage) {
      await openGame(stage, 'resign');
      return '/players';
    },
    ready: /^Follow /,
  },
  'an offer of a rematch': {
    async at(stage) {
      await callApi(stage.other, 'POST', `${(await openGame(stage, 'resign')).url}/rematch`);
      return '/rules';
    },
    ready: 'Accept',
    within: 'aside',
  },
  'the question before a claim': {
    async at(stage) {
      await pretendClaimIsDue(stage.page);
      return inPlay(stage);
    },
    ...inDialog('Claim the win…'),
  },
  'a round in play': { at: inPlay, ready: 'Resign…' },
  'its chat': { at: inPlay, ready: 'Resign…', andThen: openChat, within: '[data-tab]' },
  'the question before ending it': { at: inPlay, ...inDialog('End the round…') },
  'the question before resigning': { at: inPlay, ...inDialog('Resign…') },
  'the pause between rounds': {
    at: async (stage) => (await openGame(stage, 'endRound')).url,
    ready: 'Ready',
  },
  'a finished game': {
    at: async (stage) => (await openGame(stage, 'resign')).url,
    ready: 'Rematch',
  },
  'a replay': {
    at: async (stage) => `${(await openGame(stage, 'endRound')).url}/rounds/1?turn=2`,
    ready: 'Share…',
  },
  'a share': {
    async at(stage) {
      const { gameId } = await openGame(stage, 'endRound');
      const share = await callApi<Share>(stage.page, 'POST', '/shares', { gameId, roundNumber: 1 });
      return `/shared/${share.code}`;
    },
    ready: 'Revoke…',
  },
  'the tutorial': { at: () => '/learn', ready: 'End the round…' },
  'a puzzle': { at: () => '/puzzles/1', ready: 'Hint' },
  'the wall': { at: () => '/tictactoe', ready: 'Add a board' },
  'the account page': { at: () => '/account', ready: 'Export my data' },
};

// One point, tile and tic-tac-toe board stand for all the others.
const BUTTONS = `:is(button, a[class*=button]):visible:not(
  [data-target]:not([data-target=C3], [data-target=tile-3], [data-target=reserve]),
  [aria-label^="Row "]:not(:first-child), [aria-label^="Board "]:not([aria-label="Board 1"]) *)`;

/** The writes that a page has sent, by HTTP or as moves, and whether any still waits. */
function watchWrites(page: Page) {
  const sent: string[] = [];
  const waiting = new Set<Request>();
  page.on('request', (request) => {
    if (!isWrite(request)) return;
    sent.push(`${request.method()} ${request.url()} ${request.postData() ?? ''}`);
    waiting.add(request);
  });
  page.on('requestfinished', (request) => waiting.delete(request));
  page.on('requestfailed', (request) => waiting.delete(request));
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (payload.includes('"type":"move"')) sent.push('a move');
    }),
  );
  return { sent, answered: () => expect.poll(() => waiting.size).toBe(0) };
}

for (const [name, { at, ready, andThen, within = 'main', tidy }] of Object.entries(SCREENS)) {
  test(`every button of ${name} takes a double tap as one`, async ({ newProfile }) => {
    test.slow();
    const phone = (await newProfile(onOwnServer(PHONE))).context();
    const other = await newProfile(onOwnServer());

    // As new people in a new tab each time, so that what one button did cannot change the next
    // one's screen.
    async function open() {
      for (const tab of phone.pages()) await tab.close();
      for (const profile of [phone, other.context()]) await profile.clearCookies();
      const page = await phone.newPage();
      const writes = watchWrites(page);
      const { username } = await becomeGuest(page);
      await becomeGuest(other);
      await openLive(page, await at({ page, other, username }));
      await button(page, ready).waitFor();
      await andThen?.(page);
      writes.sent.length = 0;
      return { page, writes, buttons: page.locator(within).locator(BUTTONS) };
    }

    const first = await open();
    const count = await first.buttons.count();
    expect(count).toBeGreaterThan(0);
    for (let index = 0; index < count; index++) {
      const { page, writes, buttons } = index === 0 ? first : await open();
      const one = buttons.nth(index);
      await test.step(await one.ariaSnapshot(), async () => {
        const stepsThroughTurns = /^(Next|Previous) turn$/.test(
          (await one.getAttribute('title')) ?? '',
        );
        expect(await doubleTap(one, writes.answered)).toBe(stepsThroughTurns ? 2 : 1);
        await writes.answered();
        expect(writes.sent).toEqual([...new Set(writes.sent)]);
        await expect(page.getByText(/cannot be reached|went wrong|No answer came/)).toHaveCount(0);
      });
      await page.request.delete('/api/v1/queue');
      for (const player of [page, other]) await tidy?.(player);
    }
  });
}
