import { t } from '@lingui/core/macro';
import { Button } from './Button';
import { InlineError } from './InlineError';

/** Why a part of a screen did not load, with a way to try again. Nothing with no error. */
export function LoadError({ error, onRetry }: { error: unknown; onRetry: () => unknown }) {
  if (!error) return null;
  return (
    <>
      <InlineError error={error} />
      <Button onClick={() => onRetry()}>{t`Try again`}</Button>
    </>
  );
}
