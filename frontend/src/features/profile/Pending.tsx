import { Trans } from '@lingui/react/macro';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Loading } from '../../ui/Loading';

/** Stands in for a part of the profile that is loading, or failed to. */
export function Pending({ error, onRetry }: { error: unknown; onRetry: () => unknown }) {
  if (!error) return <Loading />;
  return (
    <>
      <InlineError error={error} />
      <Button onClick={() => onRetry()}>
        <Trans>Try again</Trans>
      </Button>
    </>
  );
}
