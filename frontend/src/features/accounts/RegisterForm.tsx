import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router';
import { register } from '../../api/account';
import { useSession } from '../../api/session';
import { useSite } from '../../api/site';
import { Field } from '../../ui/Field';
import { placeError } from '../../ui/formErrors';
import { AccountForm } from './AccountForm';
import { emailHint } from './emailHint';
import { NewUsernameField } from './NameFields';
import { ContinueWith } from './openid/ContinueWith';
import { PasswordField } from './PasswordField';

interface Props {
  title: string;
  intro: string;
  /** Where someone who has an account after all goes, once signed in. */
  returnPath: string;
  joinCode?: string;
}

export function RegisterForm({ title, intro, returnPath, joinCode }: Props) {
  const { user } = useSession();
  const site = useSite();
  const attempt = useMutation({ mutationFn: register });
  const errors = placeError(attempt.error, ['username', 'email', 'password', 'displayName']);

  return (
    <AccountForm
      title={title}
      intro={intro}
      submitLabel={t`Create account`}
      busy={attempt.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) =>
        attempt.mutate({
          username: valueOf('username'),
          email: valueOf('email'),
          password: valueOf('password'),
          displayName: valueOf('displayName').trim() || undefined,
          joinCode,
        })
      }
      otherWay={
        <ContinueWith
          keepGuestGames={user?.guest === true}
          returnPath={returnPath}
          joinCode={joinCode}
        />
      }
      footer={
        <Trans>
          Have an account?{' '}
          <Link to="/login" state={returnPath} replace={!joinCode}>
            Sign in
          </Link>
        </Trans>
      }
    >
      <NewUsernameField error={errors.at.username} />
      <Field
        label={t`Email`}
        name="email"
        inputMode="email"
        autoComplete="email"
        required
        hint={emailHint(site.data)}
        error={errors.at.email}
      />
      <PasswordField
        autoComplete="new-password"
        hint={t`At least 8 characters.`}
        error={errors.at.password}
      />
      <Field
        label={t`Display name (optional)`}
        name="displayName"
        dir="auto"
        autoComplete="nickname"
        autoCapitalize="words"
        hint={t`Shown beside your username.`}
        error={errors.at.displayName}
      />
    </AccountForm>
  );
}
