import { startLanguage } from './language';
import { answerOffline } from './offline';
import { openNotification, showPush } from './push';
import { renewSubscription } from './renewal';

// It keeps no cache, so it can never serve an old app or an old answer.

declare const self: ServiceWorkerGlobalScope;

startLanguage();

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', answerOffline);
self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openNotification(event.notification)),
);
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renewSubscription(event)),
);
