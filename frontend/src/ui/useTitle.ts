import { useEffect } from 'react';

const SITE = 'Sneaky Town';

/** Names the tab "title · Sneaky Town" while the component is mounted. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${SITE}`;
    return () => {
      document.title = SITE;
    };
  }, [title]);
}
