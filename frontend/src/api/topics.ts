import type { ApiError } from './client';
import type { ClientFrame, FrameOf } from './types';

type KindWithId = 'game' | 'chat' | 'watchers' | 'presence';

export type Topic = 'me' | 'tictactoe' | `${KindWithId}:${string}`;
export type StateFrame = FrameOf<'me' | 'tictactoe' | KindWithId>;

export type FrameFor<T extends Topic> = Extract<
  StateFrame,
  { type: T extends `${infer Kind}:${string}` ? Kind : T }
>;

export interface TopicState<Frame = StateFrame> {
  /** The latest state, kept while offline. */
  frame: Frame | undefined;
  /** Why the server refused the subscription. */
  error: ApiError | undefined;
}

export const NOTHING_YET: TopicState<never> = { frame: undefined, error: undefined };

function topicOf(frame: StateFrame): string {
  if (frame.type === 'game') return `game:${frame.game.id}`;
  if (frame.type === 'presence') return `presence:${frame.userId}`;
  if (frame.type === 'chat' || frame.type === 'watchers') return `${frame.type}:${frame.gameId}`;
  return frame.type;
}

function isOlder(frame: StateFrame, held: StateFrame | undefined): boolean {
  return frame.type === 'game' && held?.type === 'game' && frame.game.version < held.game.version;
}

/** The latest state of each watched topic, with one subscription however many watch it. */
export function createTopics(send: (frame: ClientFrame) => void) {
  const watched = new Map<string, { state: TopicState; listeners: Set<() => void> }>();

  function update(topic: string, state: TopicState) {
    const entry = watched.get(topic);
    if (!entry) return;
    entry.state = state;
    for (const listener of [...entry.listeners]) listener();
  }

  function stateOf(topic: string): TopicState {
    return watched.get(topic)?.state ?? NOTHING_YET;
  }

  function watch(topic: string, listener: () => void): () => void {
    const entry = watched.get(topic) ?? { state: NOTHING_YET, listeners: new Set() };
    if (!watched.has(topic)) {
      watched.set(topic, entry);
      send({ type: 'subscribe', topic });
    }
    entry.listeners.add(listener);
    return () => {
      entry.listeners.delete(listener);
      if (entry.listeners.size > 0) return;
      watched.delete(topic);
      send({ type: 'unsubscribe', topic });
    };
  }

  function receive(frame: StateFrame) {
    const topic = topicOf(frame);
    if (!isOlder(frame, stateOf(topic).frame)) update(topic, { frame, error: undefined });
  }

  function refuse(topic: string, error: ApiError) {
    update(topic, { frame: stateOf(topic).frame, error });
  }

  function resubscribe(which: (state: TopicState) => boolean = () => true) {
    for (const [topic, { state }] of watched) {
      if (which(state)) send({ type: 'subscribe', topic });
    }
  }

  return { stateOf, watch, receive, refuse, resubscribe };
}
