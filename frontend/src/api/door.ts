import { QueryObserver } from '@tanstack/react-query';
import { queryClient } from './queryClient';
import { reloadSession, session } from './session';
import { SITE_QUERY } from './site';
import { allowSocket, connection } from './socket';
import { createStore, useStore } from './store';

/** Whether this browser may see the site. It is shut to all but members on a members-only one. */
type Door = 'unknown' | 'open' | 'shut';

const ASK_AGAIN_MS = 3000;

const door = createStore<Door>('unknown');

/** Holds back the socket, and every screen that asks `useDoor`, while the server would refuse them. */
export function startDoor(): void {
  const site = new QueryObserver(queryClient, SITE_QUERY);

  function decide(): Door {
    const { data, failureCount, errorUpdateCount } = site.getCurrentResult();
    const { user, loading } = session.get();
    // With the server down, the screens inside are the ones that say so.
    if (!data) return failureCount + errorUpdateCount > 0 ? 'open' : 'unknown';
    if (!data.membersOnly) return 'open';
    if (loading) return 'unknown';
    return user?.guest === false ? 'open' : 'shut';
  }

  function update() {
    const [before, now] = [door.get(), decide()];
    if (now === before) return;
    door.set(now);
    allowSocket(now === 'open');
    // Drop the member's queries, or they would be refetched for a stranger and refused.
    if (before === 'open')
      queryClient.removeQueries({ predicate: ({ meta }) => !meta?.sameForEveryone });
    // The host's notice is sent only to members, so the site is read again.
    if (before === 'shut') void site.refetch();
  }

  /** A refused socket looks like a server that is down. Only an HTTP request tells them apart. */
  function askAgain() {
    const { data, isFetching } = site.getCurrentResult();
    if (!data && !isFetching) void site.refetch();
    if (data?.membersOnly && (session.get().loading || connection.get() === 'offline'))
      reloadSession();
  }

  site.subscribe(update);
  session.subscribe(update);
  connection.subscribe(askAgain);
  setInterval(askAgain, ASK_AGAIN_MS);
}

export function useDoor(): Door {
  return useStore(door);
}
