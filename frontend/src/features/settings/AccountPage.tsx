import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Navigate } from 'react-router';
import { deleteAccount } from '../../api/account';
import { useSession } from '../../api/session';
import { profilePath } from '../../api/users';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { DownloadButton } from '../../ui/DownloadButton';
import { Message } from '../../ui/Message';
import { Page, PageHeading, Section } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { useTitle } from '../../ui/useTitle';
import { GuestNote } from '../accounts/GuestNote';
import { BlockedUsers } from '../moderation/BlockedUsers';
import styles from './AccountPage.module.css';
import { DisplayNameForm, EmailForm, PasswordForm } from './DetailForms';
import { DeleteAccount } from './DeleteAccount';
import { LinkedSignIn } from './LinkedSignIn';
import { WhoMayInvite } from './WhoMayInvite';

export function AccountPage() {
  useTitle(t`Account`);
  const { user, loading } = useSession();
  const remove = useMutation({ mutationFn: deleteAccount });

  if (loading || (!user && remove.isPending)) return <AwaitingServer />;
  if (!user && remove.isSuccess) {
    return (
      <Message
        title={t`Your account is deleted`}
        actions={
          <ButtonLink to="/">
            <Trans>Back to the start</Trans>
          </ButtonLink>
        }
      >
        <Trans>Thank you for playing. You are welcome back at any time.</Trans>
      </Message>
    );
  }
  if (!user) return <Navigate to="/login" state="/account" replace />;
  const player = <PlayerName user={user} />;
  return (
    <Page key={user.id} width="medium">
      <PageHeading
        title={t`Account`}
        action={
          <ButtonLink to={profilePath(user.username)}>
            <Trans>Your profile</Trans>
          </ButtonLink>
        }
      >
        {user.guest ? <GuestNote /> : <Trans>Signed in as {player}.</Trans>}
      </PageHeading>
      <DisplayNameForm user={user} />
      {!user.guest && <EmailForm user={user} />}
      {!user.guest && <PasswordForm user={user} />}
      {!user.guest && <LinkedSignIn user={user} />}
      <WhoMayInvite user={user} />
      <Section title={t`Blocked players`}>
        <BlockedUsers />
      </Section>
      <Section title={t`Your data`}>
        <Card className={styles.data}>
          <p>
            <Trans>Everything this site holds about you, as one JSON file.</Trans>
          </p>
          <DownloadButton route="/me/export">
            <Trans>Export my data</Trans>
          </DownloadButton>
          <p>
            <Trans>Deleting your account cannot be undone.</Trans>
          </p>
          <DeleteAccount hasPassword={user.hasPassword} remove={remove} />
        </Card>
      </Section>
    </Page>
  );
}
