import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { api, hasCode, unwrap } from '../../api/client';
import { changeUser } from '../../api/session';
import type { Me } from '../../api/types';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Message } from '../../ui/Message';
import { PlayerName } from '../../ui/PlayerName';
import { useTitle } from '../../ui/useTitle';
import { DeadJoinLink } from './DeadJoinLink';

export function BecomeHost({ user, joinCode }: { user: Me; joinCode: string }) {
  const title = t`Become this site’s host`;
  const become = useMutation({
    mutationFn: () =>
      changeUser(async () => {
        await unwrap(api.POST('/me/host', { body: { joinCode } }));
        return { ...user, host: true };
      }),
  });
  useTitle(title);

  if (hasCode(become.error, 'joinLinkExpired')) return <DeadJoinLink />;
  const player = <PlayerName user={user} />;
  return (
    <Message
      title={title}
      actions={
        <>
          <Button variant="primary" busy={become.isPending} onClick={() => become.mutate()}>
            {t`Become the host`}
          </Button>
          <InlineError error={become.error} />
        </>
      }
    >
      <Trans>This site has no host yet. You will run it as {player}.</Trans>
    </Message>
  );
}
