import { t } from '@lingui/core/macro';
import { errorMessage } from '../../../api/client';
import { ButtonLink } from '../../../ui/Button';
import { Message } from '../../../ui/Message';
import { useTitle } from '../../../ui/useTitle';
import { joinPath } from '../joinPath';
import type { Flow } from './flow';

/** With no error, the server was not asked: the provider said no, or the flow is not this one. */
export function NotSignedIn({ flow, error }: { flow: Flow | null; error?: unknown }) {
  const title = flow?.linking ? t`Nothing was linked` : t`That sign-in did not finish`;
  const start = flow?.joinCode ? joinPath(flow.joinCode) : '/login';
  useTitle(title);
  return (
    <Message
      title={title}
      actions={
        <ButtonLink
          variant="primary"
          to={flow?.linking ? flow.returnPath : start}
          state={flow?.returnPath}
          replace
        >
          {flow?.linking ? t`Back to your account` : t`Try again`}
        </ButtonLink>
      }
    >
      {error ? errorMessage(error) : t`It was cancelled, or begun in another browser or tab.`}
    </Message>
  );
}
