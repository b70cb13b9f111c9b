import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import type { ActionRequest, TimeControl } from '../../src/api/types';
import { becomeGuest } from './accounts';
import { callApi } from './api';
import { startGame, type Settings } from './games';

type NewProfile = (options?: BrowserContextOptions) => Promise<Page>;

export const FIVE_MINUTES: TimeControl = {
  startingSeconds: 300,
  incrementSeconds: 10,
  betweenRoundSeconds: 30,
};

export { cast } from '../../src/features/board/state/requests';

/** Two guests in a game that neither has opened yet. Blue is player 1, and is to move. */
export async function seatPlayers(
  newProfile: NewProfile,
  settings: Settings = {},
  browser: BrowserContextOptions = { reducedMotion: 'reduce' },
) {
  const blue = await newProfile(browser);
  const brown = await newProfile(browser);
  const names = {
    blue: (await becomeGuest(blue)).username,
    brown: (await becomeGuest(brown)).username,
  };
  const url = `/games/${await startGame(blue, brown, settings)}`;
  return {
    blue,
    brown,
    names,
    url,
    /** A move made from another device, as it were. */
    play: (player: Page, action: ActionRequest) =>
      callApi(player, 'POST', `${url}/moves`, { action }),
  };
}

/** Keeps a page's moves from the server until they are delivered. Call it before opening a page. */
export async function slowSocket(page: Page) {
  const held: (() => void)[] = [];
  let behind = false;

  await page.routeWebSocket('**/api/v1/ws', (browserSide) => {
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((message) => {
      if (message.includes('"type":"move"')) held.push(() => serverSide.send(message));
      else serverSide.send(message);
    });
    serverSide.onMessage((message) => {
      if (!behind || !message.includes('"type":"game"')) browserSide.send(message);
    });
  });

  return {
    /** From now on, the page hears of no change to its game. */
    fallBehind() {
      behind = true;
    },
    async deliverMove() {
      await expect.poll(() => held.length).toBe(1);
      held.pop()?.();
    },
  };
}
