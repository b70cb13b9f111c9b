import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createHeartbeat } from './heartbeat';
import { serverNow } from './serverClock';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start() {
  const sendPing = vi.fn();
  const onSilence = vi.fn();
  const heartbeat = createHeartbeat(sendPing, onSilence);
  heartbeat.ping();
  const pong = (serverAheadMs = 0) =>
    heartbeat.pong(new Date(Date.now() + serverAheadMs).toISOString());
  return { heartbeat, sendPing, onSilence, pong };
}

test('silence that begins just after a pong is reported within 10 s', () => {
  const { onSilence, pong } = start();
  pong();
  vi.advanceTimersByTime(9000);
  expect(onSilence).toHaveBeenCalledOnce();
});

test('a server that answers is pinged again and never reported', () => {
  const { sendPing, onSilence, pong } = start();
  for (let beat = 0; beat < 10; beat++) {
    pong();
    vi.advanceTimersByTime(4000);
  }
  expect(sendPing).toHaveBeenCalledTimes(11);
  expect(onSilence).not.toHaveBeenCalled();
});

test('asking for another ping does not put off the verdict on the last', () => {
  const { heartbeat, onSilence } = start();
  vi.advanceTimersByTime(3000);
  heartbeat.ping();
  vi.advanceTimersByTime(1000);
  expect(onSilence).toHaveBeenCalledOnce();
});

test('a stopped heartbeat reports nothing', () => {
  const { heartbeat, onSilence } = start();
  heartbeat.stop();
  vi.advanceTimersByTime(60_000);
  expect(onSilence).not.toHaveBeenCalled();
});

test.each([420_000, -420_000])('a pong corrects a device clock that is %i ms behind', (behind) => {
  start().pong(behind);
  expect(serverNow()).toBe(Date.now() + behind);
});

test('a pong held up on its way back does not move a clock that was right', () => {
  const { pong } = start();
  pong(60_000);
  vi.advanceTimersByTime(3000 + 2000);
  pong(60_000 - 2000);
  expect(serverNow()).toBe(Date.now() + 60_000);
});
