import type { UseQueryResult } from '@tanstack/react-query';
import { isMissing } from '../../api/client';
import { InlineError } from '../../ui/InlineError';
import { LoadError } from '../../ui/LoadError';

/** Stands in for a part of a page, whose heading and tabs stay. */
export function NotLoaded({ query }: { query: UseQueryResult }) {
  if (isMissing(query.error)) return <InlineError error={query.error} />;
  return <LoadError error={query.error} onRetry={query.refetch} />;
}
