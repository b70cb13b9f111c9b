import type { ReactNode } from 'react';
import { useSite } from '../../api/site';
import type { Site } from '../../api/types';
import { Pending } from '../../ui/Pending';

/** A part of a screen that needs the server's standard game, with its loading and error state. */
export function WithSite({ children }: { children: (site: Site) => ReactNode }) {
  const { data, error, refetch } = useSite();
  return data ? children(data) : <Pending error={error} onRetry={refetch} />;
}
