import { t } from '@lingui/core/macro';
import { api, ApiError, unwrap } from '../../api/client';
import { forgetPushOwner, installWorker, pushOwner, workerRegistration } from './device';

/** Why this browser cannot be pushed to, if that is so. */
export function whyNoPush(): string | null {
  if (!window.isSecureContext)
    return t`Browsers allow this only on sites that use HTTPS, and this one does not.`;
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return t`This browser does not offer it. On an iPhone or iPad, add this site to the Home Screen and open it from there.`;
  return Notification.permission === 'denied'
    ? t`Notifications from this site are blocked. Allow them in the browser’s settings for the site.`
    : null;
}

function tellServer(subscription: PushSubscription) {
  const { keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  return unwrap(api.PUT('/push/subscription', { body }));
}

/**
 * Whether push is on for this user here. The server's record ends with each session, and a browser
 * may change or drop its subscription, so this also brings both up to date.
 */
export async function checkPush(userId: string, pushKey: string): Promise<boolean> {
  if (pushOwner.get() !== userId || whyNoPush()) return false;
  let subscription = await (await workerRegistration())?.pushManager.getSubscription();
  if (!subscription && Notification.permission === 'granted')
    subscription = await subscribe(pushKey).catch(() => null);
  if (!subscription) return false;
  const { endpoint } = await unwrap(api.GET('/push/subscription'));
  if (endpoint !== subscription.endpoint) await tellServer(subscription);
  return true;
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await installWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made for another key would be in the way.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Call it straight from a press, without which a browser will not ask for permission. */
export async function turnPushOn(userId: string, pushKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    const detail = t`The browser did not get your permission to show notifications.`;
    throw new ApiError({ code: 'pushRefused', detail });
  }
  const subscription = await subscribe(pushKey).catch(() => {
    const detail = t`The browser could not reach its push service. A private window has none.`;
    throw new ApiError({ code: 'pushRefused', detail });
  });
  await tellServer(subscription).catch(async (error: unknown) => {
    await subscription.unsubscribe();
    throw error;
  });
  pushOwner.set(userId);
}

/** The browser goes first, so that nothing more is shown even if the server cannot be reached. */
export async function turnPushOff(): Promise<void> {
  await forgetPushOwner();
  await unwrap(api.DELETE('/push/subscription'));
}
