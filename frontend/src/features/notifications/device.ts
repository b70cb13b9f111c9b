import { basePath } from '../../api/basePath';
import { readStored, writeStored } from '../../api/preference';
import { wantedLanguage } from '../../locales/catalogues';
import { setBadge } from './badge';

const ownerKey = () => `push-owner:${basePath()}`;

/** The id of the user who turned push on in this browser, if anyone has. */
export const pushOwner = {
  get: () => readStored(ownerKey()) ?? '',
  set: (userId: string) => writeStored(ownerKey(), userId),
};

/** Plain HTTP has no service workers, and only a build has this one. */
export function startWorker(): void {
  if (!('serviceWorker' in navigator) || !import.meta.env.PROD) return;
  const install = () => void installWorker().catch(() => undefined);
  // It must not compete with the first screen.
  window.addEventListener('load', install);
  wantedLanguage.subscribe(install);
}

/** Another language replaces the worker, and keeps its push subscription. */
export function installWorker() {
  return navigator.serviceWorker.register(
    `${basePath()}worker.js?language=${wantedLanguage.get()}`,
  );
}

/** This site's own: another on the same host may have one too, with a wider scope. */
export async function workerRegistration() {
  if (!('serviceWorker' in navigator)) return undefined;
  const registration = await navigator.serviceWorker.getRegistration(document.baseURI);
  return registration?.scope === document.baseURI ? registration : undefined;
}

/** Leaves nothing of a user on this device: no subscription, no notification and no badge. */
export async function forgetPushOwner(): Promise<void> {
  pushOwner.set('');
  await setBadge(0);
  const registration = await workerRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
