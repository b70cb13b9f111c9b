import { wantedLanguage } from '../locales/catalogues';
import { api, unwrap } from './client';
import { changeUser } from './session';
import type { Me } from './types';

interface Registration {
  username: string;
  email: string;
  password: string;
  displayName?: string;
  joinCode?: string;
}

export interface AccountChange {
  displayName?: string | null;
  email?: string;
  password?: string;
  currentPassword?: string;
  invitesFrom?: Me['invitesFrom'];
}

export async function register(details: Registration): Promise<void> {
  const body = { ...details, language: wantedLanguage.get() };
  await changeUser(async () => (await unwrap(api.POST('/auth/register', { body }))).user);
}

export async function signIn(body: {
  login: string;
  password: string;
  keepGuestGames?: boolean;
}): Promise<void> {
  await changeUser(async () => (await unwrap(api.POST('/auth/login', { body }))).user);
}

export async function updateAccount(body: AccountChange): Promise<void> {
  await changeUser(() => unwrap(api.PATCH('/me', { body })));
}

export async function deleteAccount(body: { password?: string }): Promise<void> {
  await changeUser(() => unwrap(api.DELETE('/me', { body })).then(() => null));
}
