import ReconnectingWebSocket from 'partysocket/ws';
import { useCallback, useSyncExternalStore } from 'react';
import { ApiError, apiUrl, offlineError } from './client';
import { createHeartbeat } from './heartbeat';
import { createStore, useStore } from './store';
import { createTopics, NOTHING_YET, type FrameFor, type Topic, type TopicState } from './topics';
import type { ClientFrame, Game, ServerFrame } from './types';

type Connection = 'connecting' | 'online' | 'offline';

export const connection = createStore<Connection>('connecting');

const socket = new ReconnectingWebSocket(
  () => new URL(apiUrl('/ws'), location.origin).href.replace(/^http/, 'ws'),
  null,
  {
    startClosed: true,
    // Spread out, so that a restarted server is not met by every browser at once.
    minReconnectionDelay: 250 + Math.random() * 500,
    maxReconnectionDelay: 3000,
    // A move queued while offline would be played into a position its player never saw.
    maxEnqueuedMessages: 0,
  },
);

function send(frame: ClientFrame): boolean {
  return allowed && socket.send(JSON.stringify(frame));
}

const topics = createTopics(send);
const heartbeat = createHeartbeat(
  () => send({ type: 'ping' }),
  () => socket.reconnect(),
);
const unanswered = new Map<unknown, { resolve: () => void; reject: (error: ApiError) => void }>();
let lastRequestId = 0;
let allowed = false;

/** A subscription that was refused with one of these is worth another try. */
const TRANSIENT_REFUSALS = ['unavailable', 'overloaded', 'rateLimited'];

function receive(frame: ServerFrame) {
  switch (frame.type) {
    case 'pong':
      heartbeat.pong(frame.serverTime);
      topics.resubscribe(({ error }) => TRANSIENT_REFUSALS.includes(error?.code ?? ''));
      break;
    case 'ack':
      unanswered.get(frame.id)?.resolve();
      unanswered.delete(frame.id);
      break;
    case 'error':
      if (frame.topic) topics.refuse(frame.topic, new ApiError(frame));
      unanswered.get(frame.id)?.reject(new ApiError(frame));
      unanswered.delete(frame.id);
      break;
    case 'board':
      topics.receiveBoard(frame);
      break;
    case 'tictactoe':
      // The app follows `boards` instead.
      break;
    default:
      topics.receive(frame);
  }
}

socket.addEventListener('message', (event) => {
  receive(JSON.parse(String(event.data)) as ServerFrame);
});

socket.addEventListener('open', () => {
  // The ping goes first, so that the server's time is known before any clock is drawn.
  heartbeat.ping();
  topics.resubscribe();
  connection.set('online');
});

socket.addEventListener('close', () => {
  heartbeat.stop();
  for (const { reject } of unanswered.values()) reject(offlineError());
  unanswered.clear();
  connection.set(allowed ? 'offline' : 'connecting');
});

/** Opens a new socket. Its identity is fixed at the handshake, so a change of user needs one. */
export function reconnect(): void {
  if (allowed) socket.reconnect();
  connection.set('connecting');
}

/** There is no socket until this allows one. */
export function allowSocket(allow: boolean): void {
  if (allow === allowed) return;
  allowed = allow;
  if (allow) reconnect();
  else socket.close();
}

/** Checks the connection at the moments when it is likely to have changed. */
export function watchConnection(): void {
  const reopen = () => {
    if (allowed) socket.reconnect();
  };
  const check = () => (connection.get() === 'online' ? heartbeat.ping() : reopen());
  window.addEventListener('online', check);
  window.addEventListener('offline', reopen);
  document.addEventListener('visibilitychange', check);
}

/** Sends a frame, and settles when the server has committed or refused it. */
export function request(frame: ClientFrame): Promise<void> {
  const id = ++lastRequestId;
  return new Promise((resolve, reject) => {
    if (send({ ...frame, id })) unanswered.set(id, { resolve, reject });
    else reject(offlineError());
  });
}

/** Shows a game that came by REST to those watching it, unless they hold a newer one. */
export function showGame(game: Game): void {
  topics.offer({ type: 'game', game });
}

export function useConnection(): Connection {
  return useStore(connection);
}

/** The live state of a topic, for as long as the component is mounted. */
export function useTopic<T extends Topic>(topic: T | null): TopicState<FrameFor<T>> {
  const subscribe = useCallback(
    (listener: () => void) => (topic ? topics.watch(topic, listener) : () => undefined),
    [topic],
  );
  const state = useSyncExternalStore(subscribe, () =>
    topic ? topics.stateOf(topic) : NOTHING_YET,
  );
  return state as TopicState<FrameFor<T>>;
}

/** Which of these users have the app open, live. Until the server says, each one's `online` holds. */
export function useWhoIsOnline(users: { id: string; online: boolean }[]): Set<string> {
  const ids = users.map(({ id }) => id).join();
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = ids ? ids.split(',').map((id) => topics.watch(`presence:${id}`, listener)) : [];
      return () => {
        for (const stop of stops) stop();
      };
    },
    [ids],
  );
  const online = useSyncExternalStore(subscribe, () =>
    users
      .filter(({ id, online }) => {
        const { frame } = topics.stateOf(`presence:${id}`);
        return frame?.type === 'presence' ? frame.online : online;
      })
      .map(({ id }) => id)
      .join(),
  );
  return new Set(online.split(','));
}
