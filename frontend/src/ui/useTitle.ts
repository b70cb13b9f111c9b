import { useEffect } from 'react';

const SITE = 'Sneaky Town';

/** Names the tab "title · Sneaky Town" while the component is mounted. Null leaves it alone. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    if (title === null) return;
    document.title = `${title} · ${SITE}`;
    return () => {
      document.title = SITE;
    };
  }, [title]);
}
