import { useEffect } from 'react';
import { useStore } from '../../api/store';
import { attention } from '../notifications/attention';
import { markRead, useNotifications } from '../notifications/useNotifications';

/** Whoever is looking at a tournament has had its reminder. */
export function useReadReminder(id: string): void {
  const attentive = useStore(attention);
  const unread = useNotifications().frame?.notifications.find(
    ({ tournamentId, read }) => tournamentId === id && !read,
  )?.id;
  useEffect(() => {
    if (attentive && unread) markRead([unread]);
  }, [attentive, unread]);
}
