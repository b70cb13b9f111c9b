import { t } from '@lingui/core/macro';
import { Navigate } from 'react-router';
import { useNotificationSettings } from '../../api/notificationSettings';
import { useSession } from '../../api/session';
import { useSite } from '../../api/site';
import { useStore } from '../../api/store';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Checkbox } from '../../ui/Checkbox';
import { ErrorState } from '../../ui/ErrorState';
import { Page, PageHeading, Section } from '../../ui/Page';
import { useTitle } from '../../ui/useTitle';
import { confirmMoves } from '../board/input/confirmMoves';
import { LanguageChoice } from '../language/LanguageChoice';
import styles from './AccountPage.module.css';
import { NotificationChoices } from './NotificationChoices';
import { BecomeBot } from './programs/BecomeBot';
import { Tokens } from './programs/Tokens';

export function SettingsPage() {
  useTitle(t`Settings`);
  const { user, loading } = useSession();
  const site = useSite();
  const settings = useNotificationSettings();
  const confirming = useStore(confirmMoves) === 'on';

  if (!user && !loading) return <Navigate to="/login" state="/settings" replace />;
  if (!user || !site.data || !settings.data) {
    const failed = [site, settings].find(({ isError }) => isError);
    if (!failed) return <AwaitingServer />;
    return <ErrorState error={failed.error} onRetry={() => void failed.refetch()} />;
  }
  return (
    <Page key={user.id} width="medium">
      <PageHeading
        title={t`Settings`}
        action={<ButtonLink to="/account">{t`Account`}</ButtonLink>}
      />
      <Card>
        <LanguageChoice />
      </Card>
      <Section title={t`How you are told`}>
        <NotificationChoices user={user} site={site.data} saved={settings.data} />
      </Section>
      <Section title={t`Slow games`}>
        <Card className={styles.switches}>
          <Checkbox
            label={t`Confirm each move`}
            hint={t`On this device, a move is shown on the board before it is sent.`}
            checked={confirming}
            onChange={(on) => confirmMoves.set(on ? 'on' : 'off')}
          />
        </Card>
      </Section>
      {!user.guest && <Tokens />}
      {!user.guest && <BecomeBot user={user} />}
    </Page>
  );
}
