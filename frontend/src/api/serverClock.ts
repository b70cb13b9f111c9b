let offsetMs = 0;

/** The server's time in milliseconds since the epoch, whatever this device's clock says. */
export function serverNow(): number {
  return Date.now() + offsetMs;
}

/**
 * The server read its clock somewhere between `sentAt` and `receivedAt`, which bounds the offset.
 * Moving it only as far as those bounds demand keeps a slow answer from jolting the clocks.
 */
export function syncServerClock(serverTime: number, sentAt: number, receivedAt: number): void {
  offsetMs = Math.min(Math.max(offsetMs, serverTime - receivedAt), serverTime - sentAt);
}
