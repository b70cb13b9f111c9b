import { api, unwrap } from '../../api/client';
import { useSession } from '../../api/session';
import { useTopic } from '../../api/socket';

/** The user's newest notifications and how many are unread, live. */
export function useNotifications() {
  return useTopic(useSession().user ? 'notifications' : null);
}

/** With no ids, all of them. A failure shows no error: they simply stay unread. */
export function markRead(ids?: string[]): void {
  void unwrap(api.POST('/notifications/read', { body: { ids } })).catch(() => undefined);
}
