import { useTopic } from './socket';

/** Whether a user has the app open; undefined until the server has said. */
export function usePresence(userId: string | null | undefined): boolean | undefined {
  return useTopic(userId ? (`presence:${userId}` as const) : null).frame?.online;
}
