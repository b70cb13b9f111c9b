import { syncServerClock } from './serverClock';

// Together these notice a silent socket within 7 s.
const PING_INTERVAL_MS = 3000;
const PONG_TIMEOUT_MS = 4000;

/** Pings one at a time, sets the server clock from each pong, and reports one that never comes. */
export function createHeartbeat(sendPing: () => void, onSilence: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sentAt: number | null = null;

  function schedule(next: () => void, delayMs: number) {
    clearTimeout(timer);
    timer = setTimeout(next, delayMs);
  }

  function ping() {
    if (sentAt !== null) return;
    sentAt = Date.now();
    sendPing();
    schedule(onSilence, PONG_TIMEOUT_MS);
  }

  function pong(serverTime: string) {
    if (sentAt === null) return;
    syncServerClock(Date.parse(serverTime), sentAt, Date.now());
    sentAt = null;
    schedule(ping, PING_INTERVAL_MS);
  }

  function stop() {
    clearTimeout(timer);
    sentAt = null;
  }

  return { ping, pong, stop };
}
