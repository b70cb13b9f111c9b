import { addressOf } from './site';

declare const self: ServiceWorkerGlobalScope;

/** The browser has replaced or dropped its push subscription, perhaps with no page open. */
export async function renewSubscription(change: PushSubscriptionChangeEvent): Promise<void> {
  const { oldSubscription: old, newSubscription } = change;
  const next =
    newSubscription ?? (old && (await self.registration.pushManager.subscribe(old.options)));
  if (!next) return;
  const { endpoint, keys } = next.toJSON();
  const body = JSON.stringify({ endpoint, keys });
  await fetch(addressOf('/api/v1/push/subscription'), { method: 'PUT', body });
}
