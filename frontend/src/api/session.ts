import { t } from '@lingui/core/macro';
import { wantedLanguage } from '../locales/catalogues';
import { api, ApiError, hasCode, unwrap } from './client';
import { lastIdentity } from './lastIdentity';
import { queryClient } from './queryClient';
import { serverNow } from './serverClock';
import { connection, reconnect } from './socket';
import { createStore, useStore } from './store';
import type { Me } from './types';

interface Session {
  user: Me | null;
  /** True until the server has said who this browser is. */
  loading: boolean;
  /** Who the user was, if their session has ended unasked and they have yet to be told. */
  ended: 'guest' | 'account' | null;
}

// A token lasts 30 days. Renewing it once it is a day old keeps a returning guest's games.
const RENEW_WITHIN_MS = 29 * 24 * 60 * 60 * 1000;

export const session = createStore<Session>({ user: null, loading: true, ended: null });
let otherTabs: BroadcastChannel | undefined;
let identityChanges = 0;
let changesUnderWay = 0;
let guestOnTheWay: Promise<Me> | undefined;

function setUser(user: Me | null, ended: Session['ended'] = null) {
  const before = session.get();
  session.set({ user, loading: false, ended });
  if (user && changesUnderWay === 0) lastIdentity().set(user.guest ? 'guest' : 'account');
  if (!before.loading && before.user?.id !== user?.id)
    void queryClient.resetQueries({ predicate: (query) => !query.meta?.sameForEveryone });
}

/** Switches to a new user, or to none, after this tab has changed the session cookie. */
function adopt(user: Me | null) {
  identityChanges += 1;
  reconnect();
  setUser(user);
  otherTabs?.postMessage('changed');
}

/** Runs a write that may change or end the session, without any tab saying "signed out". */
export async function changeUser(write: () => Promise<Me | null | 'unchanged'>): Promise<void> {
  changesUnderWay += 1;
  const known = session.get().user;
  const before = lastIdentity().get();
  lastIdentity().set('nobody');
  const user = await write()
    .finally(() => (changesUnderWay -= 1))
    .catch((error: unknown) => {
      if (hasCode(error, 'unanswered')) reloadSession();
      else lastIdentity().set(before);
      throw error;
    });
  if (user === 'unchanged') {
    lastIdentity().set(before);
    return;
  }
  if (!user) lastIdentity().set('nobody');
  const signsIn = known?.id !== user?.id || known?.guest;
  adopt(user);
  // Only on signing in, or two open devices would keep overwriting each other's language.
  // A failure is ignored, since it affects only mail.
  if (signsIn && user?.language !== wantedLanguage.get())
    void saveLanguage().catch(() => undefined);
}

/** Asks the server who this browser is. */
async function load(): Promise<void> {
  const changesBefore = identityChanges;
  const was = lastIdentity().get();
  const { user, expiresAt } = await unwrap(api.GET('/auth/session'));
  if (changesBefore !== identityChanges) return;
  const known = session.get();
  if (!known.loading && known.user?.id !== user?.id) reconnect();
  setUser(user, !user && was !== 'nobody' && was === lastIdentity().get() ? was : null);
  if (expiresAt && Date.parse(expiresAt) - serverNow() < RENEW_WITHIN_MS) {
    await unwrap(api.POST('/auth/refresh'));
  }
}

/** Failures are ignored: the socket is down too, and reconnecting reloads the session. */
export function reloadSession(): void {
  void load().catch(() => undefined);
}

/** Reads the user again, in every tab, after a write that may have changed their details. */
export function refreshUser(): void {
  reloadSession();
  otherTabs?.postMessage('changed');
}

/** Reloads the session whenever another tab or the server may have changed it. */
export function startSession(): void {
  otherTabs = new BroadcastChannel('session');
  otherTabs.addEventListener('message', reloadSession);
  lastIdentity().subscribe(() => {
    if (session.get().ended) session.set({ ...session.get(), ended: null });
  });
  connection.subscribe(() => {
    if (connection.get() === 'online') reloadSession();
  });
  api.use({
    onResponse({ response }) {
      if (response.status === 401) reloadSession();
    },
  });
  reloadSession();
}

async function currentUserOrNewGuest(): Promise<Me> {
  // Another tab may have made a guest by now. A second guest would replace it and lose its games.
  await load();
  const known = session.get().user;
  if (known) return known;
  if (session.get().ended)
    throw new ApiError({ code: 'sessionEnded', detail: t`You had been signed out.` });
  const { user } = await unwrap(api.POST('/auth/guest'));
  adopt(user);
  return user;
}

/** The current user, who is a new guest if there was none. */
export async function ensureIdentity(): Promise<Me> {
  const { user } = session.get();
  if (user) return user;
  guestOnTheWay ??= currentUserOrNewGuest().finally(() => (guestOnTheWay = undefined));
  return guestOnTheWay;
}

export async function signOut(): Promise<void> {
  await changeUser(() => unwrap(api.POST('/auth/logout')).then(() => null));
}

/** Gives an account this device's language, for its mail. */
export async function saveLanguage(): Promise<void> {
  if (session.get().user?.guest !== false) return;
  await unwrap(api.PATCH('/me', { body: { language: wantedLanguage.get() } }));
}

/** Dismisses the news that the session has ended, in every tab. */
export function forgetEndedSession(): void {
  lastIdentity().set('nobody');
}

export function useSession(): Session {
  return useStore(session);
}
