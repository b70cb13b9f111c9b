import { t } from '@lingui/core/macro';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { useTitle } from '../../ui/useTitle';

export function DeadJoinLink() {
  const title = t`This link no longer works`;
  const { user } = useSession();
  const { signUps } = useAccess();
  useTitle(title);
  return (
    <Message
      title={title}
      actions={
        user?.guest === false ? (
          <ButtonLink variant="primary" to="/">{t`Back to the start`}</ButtonLink>
        ) : (
          <>
            {signUps && (
              <ButtonLink variant="primary" to="/register">{t`Register without it`}</ButtonLink>
            )}
            <ButtonLink to="/login">{t`Sign in`}</ButtonLink>
          </>
        )
      }
    >
      {t`It has been used up or revoked, has expired, or was not copied whole. Whoever runs this site can give you a new one.`}
    </Message>
  );
}
