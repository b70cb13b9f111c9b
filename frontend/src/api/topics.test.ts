import { expect, test, vi } from 'vitest';
import { ApiError, offlineError } from './client';
import { createTopics, type StateFrame } from './topics';
import type { ClientFrame, Game } from './types';

function setUp() {
  const sent: ClientFrame[] = [];
  return { sent, topics: createTopics((frame) => sent.push(frame)) };
}

const gameFrame = (version: number): StateFrame => ({
  type: 'game',
  game: { id: 'g', version } as Game,
});

test('a topic is subscribed for its first watcher and dropped after its last', () => {
  const { sent, topics } = setUp();
  const leaveFirst = topics.watch('me', vi.fn());
  const leaveSecond = topics.watch('me', vi.fn());
  leaveFirst();
  expect(sent).toEqual([{ type: 'subscribe', topic: 'me' }]);
  leaveSecond();
  expect(sent.slice(1)).toEqual([{ type: 'unsubscribe', topic: 'me' }]);
});

test('an older game is ignored, and the same version again is taken', () => {
  const { topics } = setUp();
  topics.watch('game:g', vi.fn());
  const [first, repeat] = [gameFrame(5), gameFrame(5)];
  topics.receive(first);
  topics.receive(gameFrame(4));
  expect(topics.stateOf('game:g').frame).toBe(first);
  topics.receive(repeat);
  expect(topics.stateOf('game:g').frame).toBe(repeat);
});

test('an answer by REST does not undo a later frame of the same version', () => {
  const { topics } = setUp();
  const readAt = (serverTime: string): StateFrame => ({
    type: 'game',
    game: { id: 'g', version: 5, serverTime } as Game,
  });
  const [earlier, later] = [readAt('2030-01-01T00:00:01Z'), readAt('2030-01-01T00:00:02Z')];
  topics.watch('game:g', vi.fn());
  topics.receive(later);
  topics.offer(earlier);
  expect(topics.stateOf('game:g').frame).toBe(later);
  // Frames come in order, whatever the clock of the node that sent them.
  topics.receive(earlier);
  expect(topics.stateOf('game:g').frame).toBe(earlier);
});

test('a frame wakes only the watchers of its own topic', () => {
  const { topics } = setUp();
  const [ofA, ofB] = [vi.fn(), vi.fn()];
  topics.watch('presence:a', ofA);
  topics.watch('presence:b', ofB);
  topics.receive({ type: 'presence', userId: 'b', online: true });
  expect([ofA.mock.calls.length, ofB.mock.calls.length]).toEqual([0, 1]);
});

test('a new socket subscribes to what is still watched', () => {
  const { sent, topics } = setUp();
  topics.watch('me', vi.fn())();
  topics.watch('boards', vi.fn());
  sent.length = 0;
  topics.resubscribe();
  expect(sent).toEqual([{ type: 'subscribe', topic: 'boards' }]);
});

test('a refusal stands until a frame comes', () => {
  const { topics } = setUp();
  topics.watch('game:g', vi.fn());
  topics.refuse('game:g', offlineError());
  expect(topics.stateOf('game:g').error?.code).toBe('offline');
  topics.receive(gameFrame(1));
  expect(topics.stateOf('game:g').error).toBeUndefined();
});

test('a new subscription’s state wins over a higher version, and begins a new era', () => {
  const { topics } = setUp();
  topics.watch('game:g', vi.fn());
  topics.receive(gameFrame(9));
  const { era } = topics.stateOf('game:g');
  topics.receive(gameFrame(10));
  expect(topics.stateOf('game:g').era).toBe(era);

  topics.resubscribe();
  topics.offer(gameFrame(8));
  const restored = gameFrame(3);
  topics.receive(restored);
  topics.receive(gameFrame(2));
  expect(topics.stateOf('game:g').frame).toBe(restored);
  expect(topics.stateOf('game:g').era).not.toBe(era);
});

test('a game is kept through an outage, but not once the server no longer has it', () => {
  const { topics } = setUp();
  topics.watch('game:g', vi.fn());
  topics.receive(gameFrame(9));
  topics.refuse('game:g', offlineError());
  expect(topics.stateOf('game:g').frame).toBeDefined();
  topics.refuse('game:g', new ApiError({ code: 'notFound', detail: '' }));
  expect(topics.stateOf('game:g').frame).toBeUndefined();
});
