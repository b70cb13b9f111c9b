import { t } from '@lingui/core/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { queryClient } from '../../api/queryClient';
import { useSite } from '../../api/site';
import type { Me } from '../../api/types';
import { AskFirstButton } from '../../ui/AskFirstButton';
import { Card } from '../../ui/Card';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { LoadError } from '../../ui/LoadError';
import { Loading } from '../../ui/Loading';
import { Section } from '../../ui/Page';
import { SubmitRow } from '../../ui/SubmitRow';
import { goToProvider } from '../accounts/openid/flow';
import { PasswordField } from '../accounts/PasswordField';
import styles from './AccountPage.module.css';

const LINK_KEY = ['openid-link'];

interface Props {
  user: Me;
  provider: string;
}

function Linked({ user, provider }: Props) {
  const unlink = useMutation({
    mutationFn: () => unwrap(api.DELETE('/me/oidc')),
    onSettled: () => queryClient.invalidateQueries({ queryKey: LINK_KEY }),
  });
  return (
    <div className={styles.linked}>
      <p>
        {user.hasPassword
          ? t`Linked. You can sign in with ${provider} or with your password.`
          : t`Linked. ${provider} is your only way in, so set a password before you unlink it.`}
      </p>
      <AskFirstButton
        label={t`Unlink`}
        question={t`Unlink ${provider}?`}
        consequence={t`From then on, you sign in with your password.`}
        busy={unlink.isPending || !user.hasPassword}
        onConfirm={() => unlink.mutate()}
      />
      <InlineError error={unlink.error} />
    </div>
  );
}

function NotLinked({ user, provider }: Props) {
  const link = useMutation({
    mutationFn: (body: { password?: string }) => unwrap(api.POST('/me/oidc', { body })),
    onSuccess: (started) => goToProvider(started, { returnPath: '/account', linking: true }),
  });
  const errors = placeError(link.error, ['password']);
  return (
    <Form
      onSubmit={(valueOf) => link.mutate(user.hasPassword ? { password: valueOf('password') } : {})}
    >
      <p>{t`Link your ${provider} account, and you can sign in with it too.`}</p>
      {user.hasPassword && (
        <PasswordField
          label={t`Current password`}
          autoComplete="current-password"
          error={errors.at.password}
        />
      )}
      <InlineError error={errors.elsewhere} />
      <SubmitRow label={t`Link ${provider}`} saving={link} />
    </Form>
  );
}

/** The account's tie to the site's OpenID provider. Nothing if the site has none. */
export function LinkedSignIn({ user }: { user: Me }) {
  const provider = useSite().data?.oidcName;
  const { data, error, refetch } = useQuery({
    queryKey: LINK_KEY,
    queryFn: () => unwrap(api.GET('/me/oidc')),
    enabled: Boolean(provider),
  });

  if (!provider) return null;
  const State = data?.linked ? Linked : NotLinked;
  return (
    <Section title={t`Sign in with ${provider}`}>
      <Card>
        {data && <State user={user} provider={provider} />}
        {!data && !error && <Loading />}
        {!data && error && (
          <div className={styles.linked}>
            <LoadError error={error} onRetry={refetch} />
          </div>
        )}
      </Card>
    </Section>
  );
}
