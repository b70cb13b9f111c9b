import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Navigate } from 'react-router';
import { useSession } from '../../api/session';
import { useSiteName } from '../../api/site';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { joinPath } from '../accounts/joinPath';
import { RegisterForm } from '../accounts/RegisterForm';
import { BecomeHost } from './BecomeHost';

/** What a join link that works offers to whoever has opened it. */
export function Welcome({ joinCode, makesHost }: { joinCode: string; makesHost: boolean }) {
  const { user } = useSession();
  const siteName = useSiteName();
  const member = user?.guest === false ? user : null;
  const [cameAsMember] = useState(member !== null);

  if (!member) {
    return (
      <RegisterForm
        title={makesHost ? t`Become this site’s host` : t`Join ${siteName}`}
        intro={
          makesHost
            ? t`This site has no host yet. The account that you create here, or sign in to, will run it.`
            : t`You are invited. Create an account, and you are in.`
        }
        returnPath={makesHost ? joinPath(joinCode) : '/'}
        joinCode={joinCode}
      />
    );
  }
  if (makesHost)
    return member.host ? (
      <Navigate to="/host" replace />
    ) : (
      <BecomeHost user={member} joinCode={joinCode} />
    );
  if (!cameAsMember) return <Navigate to="/" replace />;
  return (
    <Message
      title={t`You are in already`}
      actions={<ButtonLink variant="primary" to="/">{t`Go to the start page`}</ButtonLink>}
    >
      {t`This link works, and is for someone who has no account yet.`}
    </Message>
  );
}
