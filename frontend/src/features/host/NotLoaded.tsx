import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import { isMissing } from '../../api/client';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';

/** Stands in for a part of a page, whose heading and tabs stay. */
export function NotLoaded({ query }: { query: UseQueryResult }) {
  return (
    <>
      <InlineError error={query.error} />
      {!isMissing(query.error) && (
        <Button onClick={() => void query.refetch()}>{t`Try again`}</Button>
      )}
    </>
  );
}
