import type { Page } from '@playwright/test';
import type { Color, Game, TimeControl, WinCondition } from '../../src/api/types';
import { callApi } from './api';

export interface Settings {
  opponent?: { type: 'username'; username: string };
  timeControl?: TimeControl | null;
  winCondition?: WinCondition;
  color?: Color;
}

export const GAME_URL = /\/games\/[0-9a-f-]{36}$/;

/** The profile needs an identity. Its player is blue, and so moves first, unless told otherwise. */
export async function createInvite(host: Page, settings: Settings = {}) {
  const game = await callApi<Game>(host, 'POST', '/games', {
    opponent: { type: 'link' },
    color: 'blue',
    ...settings,
  });
  if (!game.invite) throw new Error('A new game came without its invite');
  return { gameId: game.id, code: game.invite.inviteCode };
}

export async function startGame(host: Page, guest: Page, settings: Settings = {}): Promise<string> {
  const { gameId, code } = await createInvite(host, settings);
  await callApi(guest, 'POST', `/invites/${code}/accept`);
  return gameId;
}
