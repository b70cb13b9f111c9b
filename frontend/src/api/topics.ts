import type { ApiError } from './client';
import type { ClientFrame, FrameOf } from './types';

type PlainKind = 'me' | 'notifications' | 'lobby' | 'boards';
type KindWithId = 'game' | 'chat' | 'watchers' | 'presence' | 'tournament';

export type Topic = PlainKind | `${KindWithId}:${string}`;
export type StateFrame = FrameOf<PlainKind | KindWithId>;

export type FrameFor<T extends Topic> = Extract<
  StateFrame,
  { type: T extends `${infer Kind}:${string}` ? Kind : T }
>;

export interface TopicState<Frame = StateFrame> {
  /** The latest state, kept while offline. */
  frame: Frame | undefined;
  /** Why the server refused the subscription. */
  error: ApiError | undefined;
  /**
   * Changes with each subscription's first frame. The database may have gone back in between,
   * so what was read about the topic under another number may be about a past that is gone.
   */
  era: number;
}

export const NOTHING_YET: TopicState<never> = { frame: undefined, error: undefined, era: 0 };

function topicOf(frame: StateFrame): string {
  if (frame.type === 'game') return `game:${frame.game.id}`;
  if (frame.type === 'tournament') return `tournament:${frame.tournament.id}`;
  if (frame.type === 'presence') return `presence:${frame.userId}`;
  if (frame.type === 'chat' || frame.type === 'watchers') return `${frame.type}:${frame.gameId}`;
  return frame.type;
}

function isOlder(frame: StateFrame, held: StateFrame | undefined): boolean {
  return frame.type === 'game' && held?.type === 'game' && frame.game.version < held.game.version;
}

/** Who may claim, and when, changes within one version of a game. */
function wasReadEarlier(frame: StateFrame, held: StateFrame | undefined): boolean {
  return (
    frame.type === 'game' &&
    held?.type === 'game' &&
    frame.game.version === held.game.version &&
    Date.parse(frame.game.serverTime) < Date.parse(held.game.serverTime)
  );
}

/** The latest state of each watched topic, with one subscription however many watch it. */
export function createTopics(send: (frame: ClientFrame) => void) {
  const watched = new Map<string, { state: TopicState; listeners: Set<() => void> }>();
  const awaitingFirstFrame = new Set<string>();
  let eras = 0;

  function subscribe(topic: string) {
    awaitingFirstFrame.add(topic);
    send({ type: 'subscribe', topic });
  }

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
      subscribe(topic);
    }
    entry.listeners.add(listener);
    return () => {
      entry.listeners.delete(listener);
      if (entry.listeners.size > 0) return;
      watched.delete(topic);
      awaitingFirstFrame.delete(topic);
      send({ type: 'unsubscribe', topic });
    };
  }

  /** Takes a state unless a newer one is held: the socket and REST can overtake each other. */
  function take(frame: StateFrame) {
    const topic = topicOf(frame);
    const held = stateOf(topic);
    if (!isOlder(frame, held.frame)) update(topic, { ...held, frame, error: undefined });
  }

  /** Takes a state that came by REST. */
  function offer(frame: StateFrame) {
    if (!wasReadEarlier(frame, stateOf(topicOf(frame)).frame)) take(frame);
  }

  /** A subscription's first frame wins whatever its version, which a restore can have lowered. */
  function receive(frame: StateFrame) {
    const topic = topicOf(frame);
    if (awaitingFirstFrame.delete(topic)) update(topic, { frame, error: undefined, era: ++eras });
    else take(frame);
  }

  /** After the whole wall, the server sends only the boards that change. */
  function receiveBoard({ board }: FrameOf<'board'>) {
    const { frame } = stateOf('boards');
    if (frame?.type !== 'boards') return;
    const boards = frame.boards.map((held) => (held.place === board.place ? board : held));
    take({ ...frame, boards });
  }

  function refuse(topic: string, error: ApiError) {
    const held = stateOf(topic);
    update(topic, { ...held, frame: error.code === 'notFound' ? undefined : held.frame, error });
  }

  function resubscribe(which: (state: TopicState) => boolean = () => true) {
    for (const [topic, { state }] of watched) {
      if (which(state)) subscribe(topic);
    }
  }

  return { stateOf, watch, offer, receive, receiveBoard, refuse, resubscribe };
}
