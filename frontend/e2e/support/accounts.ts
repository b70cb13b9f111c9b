import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { User } from '../../src/api/types';
import { callApi } from './api';

/** Markup, right-to-left text and an emoji, all of which must be shown as typed. */
export const AWKWARD_NAME = '<b>Bo</b> &amp; שלום 🌸';

export function newAccount() {
  const username = `Player_${randomBytes(4).toString('hex')}`;
  return { username, email: `${username}@example.com`, password: 'correct horse' };
}

/** Registers a new account and leaves the profile signed in. Call it before opening a page. */
export async function signUp(page: Page, extra: { displayName?: string } = {}) {
  const account = newAccount();
  await callApi(page, 'POST', '/auth/register', { ...account, ...extra });
  return account;
}

export async function becomeGuest(page: Page): Promise<User> {
  return (await callApi<{ user: User }>(page, 'POST', '/auth/guest')).user;
}
