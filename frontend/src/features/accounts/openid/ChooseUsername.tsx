import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link, Navigate } from 'react-router';
import { api, hasCode, unwrap } from '../../../api/client';
import { changeUser, useSession } from '../../../api/session';
import { placeError } from '../../../ui/formErrors';
import { AccountForm } from '../AccountForm';
import { NewUsernameField } from '../NameFields';
import { keepFlow, type Flow } from './flow';
import { NotSignedIn } from './NotSignedIn';

export function ChooseUsername({ flow }: { flow: Flow }) {
  const { user } = useSession();
  const signUp = useMutation({
    mutationFn: (username: string) =>
      changeUser(async () => {
        const body = { flow: flow.flow, username, joinCode: flow.joinCode };
        return (await unwrap(api.POST('/auth/oidc/sign-up', { body }))).user;
      }),
    onSuccess: () => keepFlow(null),
  });
  const errors = placeError(signUp.error, ['username']);

  if (user?.host && flow.joinCode) return <Navigate to="/host" replace />;
  if (user && !user.guest) return <Navigate to={flow.returnPath} replace />;
  if (hasCode(signUp.error, 'signInExpired'))
    return <NotSignedIn flow={flow} error={signUp.error} />;
  return (
    <AccountForm
      title={t`Choose a username`}
      intro={
        user?.guest
          ? t`The games you have played as a guest come with you.`
          : t`One more step: other players will know you by this name.`
      }
      submitLabel={t`Create account`}
      busy={signUp.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) => signUp.mutate(valueOf('username'))}
      footer={
        <Trans>
          Have an account?{' '}
          <Link to="/login" state="/account" replace>
            Sign in
          </Link>{' '}
          with its password, and link it there.
        </Trans>
      }
    >
      <NewUsernameField defaultValue={flow.suggestedUsername} error={errors.at.username} />
    </AccountForm>
  );
}
