import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { signIn } from '../../api/account';
import { useSession } from '../../api/session';
import { useAccess, useSite, useSiteName } from '../../api/site';
import { Checkbox } from '../../ui/Checkbox';
import { placeError } from '../../ui/formErrors';
import { AccountForm } from './AccountForm';
import { LoginField } from './NameFields';
import { ContinueWith } from './openid/ContinueWith';
import { PasswordField } from './PasswordField';
import { useReturnPath } from './returnPath';

export function LoginPage() {
  const { user } = useSession();
  const { guests, signUps } = useAccess();
  const returnPath = useReturnPath();
  const site = useSite();
  const siteName = useSiteName();
  const [keep, setKeep] = useState(true);
  const keepGuestGames = keep && user?.guest === true;
  const attempt = useMutation({ mutationFn: signIn });
  const errors = placeError(attempt.error, ['login', 'password']);

  function intro() {
    if (site.data?.membersOnly) return t`This site is for its members.`;
    return guests
      ? t`Welcome back. Your games are where you left them.`
      : t`You need an account to play here.`;
  }

  return (
    <AccountForm
      title={t`Sign in`}
      heading={t`Sign in to ${siteName}`}
      intro={intro()}
      submitLabel={t`Sign in`}
      busy={attempt.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) =>
        attempt.mutate({ login: valueOf('login'), password: valueOf('password'), keepGuestGames })
      }
      otherWay={<ContinueWith keepGuestGames={keepGuestGames} returnPath={returnPath} />}
      footer={
        signUps ? (
          <Trans>
            New here?{' '}
            <Link to="/register" state={returnPath} replace>
              Create an account
            </Link>
          </Trans>
        ) : (
          t`No account? Ask whoever runs this site for a join link.`
        )
      }
    >
      <LoginField error={errors.at.login} />
      <PasswordField autoComplete="current-password" error={errors.at.password} />
      <p className="side-note">
        {site.data?.mail ? (
          <Link to="/forgot-password" state={returnPath}>
            <Trans>Forgotten your password?</Trans>
          </Link>
        ) : (
          <Trans>Forgotten your password? Whoever runs this site can give you a new one.</Trans>
        )}
      </p>
      {user?.guest && (
        <Checkbox
          label={t`Bring my guest games`}
          hint={
            keep
              ? t`What you played and shared as a guest moves to your account.`
              : t`They stay behind, and you cannot get back to them.`
          }
          checked={keep}
          onChange={setKeep}
        />
      )}
    </AccountForm>
  );
}
