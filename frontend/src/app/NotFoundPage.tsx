import { ButtonLink } from '../ui/Button';
import { Message } from '../ui/Message';
import { useTitle } from '../ui/useTitle';

export function NotFoundPage() {
  useTitle('Page not found');
  return (
    <Message
      title="You found a void"
      actions={
        <ButtonLink variant="primary" to="/">
          Back to the start
        </ButtonLink>
      }
    >
      There is no page at this address. Check the link for a missing piece.
    </Message>
  );
}
