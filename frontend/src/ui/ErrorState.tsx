import { errorMessage, hasCode } from '../api/client';
import { Button, ButtonLink } from './Button';
import { Message } from './Message';

/** Stands in for a screen that could not be shown. */
export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const missing = hasCode(error, 'notFound');
  return (
    <Message
      title={missing ? 'Nothing here' : 'That did not load'}
      actions={
        <>
          {!missing && (
            <Button variant="primary" onClick={() => onRetry()}>
              Try again
            </Button>
          )}
          <ButtonLink to="/">Back to the start</ButtonLink>
        </>
      }
    >
      <span role="alert">{errorMessage(error)}</span>
    </Message>
  );
}
