import { useMutation } from '@tanstack/react-query';
import { Navigate } from 'react-router';
import { apiUrl } from '../../api/client';
import { deleteAccount, useSession } from '../../api/session';
import { profilePath } from '../../api/users';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink, DownloadLink } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Message } from '../../ui/Message';
import { Page, PageHeading, Section } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { useTitle } from '../../ui/useTitle';
import { GuestNote } from '../accounts/GuestNote';
import { BlockedUsers } from '../moderation/BlockedUsers';
import styles from './AccountPage.module.css';
import { DisplayNameForm, EmailForm, PasswordForm } from './DetailForms';
import { DeleteAccount } from './DeleteAccount';

export function AccountPage() {
  useTitle('Account');
  const { user, loading } = useSession();
  const remove = useMutation({ mutationFn: deleteAccount });

  if (loading || (!user && remove.isPending)) return <AwaitingServer />;
  if (!user && remove.isSuccess) {
    return (
      <Message
        title="Your account is deleted"
        actions={<ButtonLink to="/">Back to the start</ButtonLink>}
      >
        Thank you for playing. You are welcome back at any time.
      </Message>
    );
  }
  if (!user) return <Navigate to="/login" state="/account" replace />;
  return (
    <Page key={user.id} width="medium">
      <PageHeading
        title="Account"
        action={<ButtonLink to={profilePath(user.username)}>Your profile</ButtonLink>}
      >
        {user.guest ? (
          <GuestNote />
        ) : (
          <>
            Signed in as <PlayerName user={user} />.
          </>
        )}
      </PageHeading>
      <DisplayNameForm user={user} />
      {!user.guest && <EmailForm user={user} />}
      {!user.guest && <PasswordForm user={user} />}
      <Section title="Blocked players">
        <BlockedUsers />
      </Section>
      <Section title="Your data">
        <Card className={styles.data}>
          <p>Everything this site holds about you, as one JSON file.</p>
          <DownloadLink href={apiUrl('/me/export')}>Export my data</DownloadLink>
          <p>Deleting your account cannot be undone.</p>
          <DeleteAccount guest={user.guest} remove={remove} />
        </Card>
      </Section>
    </Page>
  );
}
