import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { Link, Navigate } from 'react-router';
import { api, unwrap } from '../../api/client';
import { useSite } from '../../api/site';
import { ButtonLink } from '../../ui/Button';
import { placeError } from '../../ui/formErrors';
import { AccountForm } from '../accounts/AccountForm';
import { LoginField } from '../accounts/NameFields';
import { useReturnPath } from '../accounts/returnPath';
import { Outcome } from './Outcome';

export function ForgotPasswordPage() {
  const site = useSite();
  const signIn = { to: '/login', state: useReturnPath(), replace: true };
  const ask = useMutation({
    mutationFn: (login: string) => unwrap(api.POST('/auth/password/forgot', { body: { login } })),
  });
  const errors = placeError(ask.error, ['login']);

  if (site.data?.mail === false) return <Navigate {...signIn} />;
  if (ask.isSuccess) {
    return (
      <Outcome
        title={t`Check your mail`}
        actions={<ButtonLink {...signIn}>{t`Back to signing in`}</ButtonLink>}
      >
        {t`If that account has a verified address, a link is on its way. It works for an hour. If none comes, whoever runs this site can give you a new password.`}
      </Outcome>
    );
  }
  return (
    <AccountForm
      forAnyone
      title={t`Forgotten your password?`}
      intro={t`We mail you a link to choose a new one, if your address is verified.`}
      submitLabel={t`Send the link`}
      busy={ask.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) => ask.mutate(valueOf('login'))}
      footer={<Link {...signIn}>{t`Back to signing in`}</Link>}
    >
      <LoginField error={errors.at.login} />
    </AccountForm>
  );
}
