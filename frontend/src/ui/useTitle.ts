import { useEffect } from 'react';
import { DEFAULT_SITE_NAME } from '../api/site';

let site = DEFAULT_SITE_NAME;
let screen: string | null = null;
let news = 0;

function show(change: () => void) {
  change();
  const name = screen === null ? site : `${screen} · ${site}`;
  document.title = news > 0 ? `(${news}) ${name}` : name;
}

/** Ends the tab's name with the site's, whatever the screen. */
export function useSiteTitle(name: string): void {
  useEffect(() => show(() => (site = name)), [name]);
}

/** Names the tab "title · site" while the component is mounted. */
export function useTitle(title: string): void {
  useEffect(() => {
    show(() => (screen = title));
    return () => show(() => (screen = null));
  }, [title]);
}

/** Puts a count before the tab's name, whatever the screen. */
export function useTitleCount(count: number): void {
  useEffect(() => {
    show(() => (news = count));
    return () => show(() => (news = 0));
  }, [count]);
}
