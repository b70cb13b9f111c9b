import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useParams } from 'react-router';
import { isMissing } from '../../api/client';
import { markedName } from '../../api/format';
import { useProfile } from '../../api/profile';
import { useSession } from '../../api/session';
import type { Profile } from '../../api/types';
import { hasRating } from '../../api/users';
import { ButtonLink } from '../../ui/Button';
import { ErrorState } from '../../ui/ErrorState';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Page, Section } from '../../ui/Page';
import { useTitle } from '../../ui/useTitle';
import { GameHistory } from '../history/GameHistory';
import { ShareList } from '../shares/ShareList';
import { ActionUse } from './ActionUse';
import { OwnTells } from './OwnTells';
import { ProfileHeading } from './ProfileHeading';
import styles from './ProfilePage.module.css';
import { RatingHistory } from './RatingHistory';
import { RecordAgainstYou } from './RecordAgainstYou';
import { Statistics } from './Statistics';
import { Strategies } from './Strategies';
import { Trophies } from './Trophies';

function Loaded({ profile }: { profile: Profile }) {
  const { user } = useSession();
  return (
    <Page width="wide">
      <ProfileHeading profile={profile} />
      <Statistics profile={profile} />
      <div className={styles.columns}>
        <div>
          <RecordAgainstYou profile={profile} />
          <Trophies username={profile.username} />
          {hasRating(profile) && (
            <Section title={t`Rating over time`}>
              <RatingHistory username={profile.username} />
            </Section>
          )}
          <Section title={t`Style of play`}>
            <ActionUse actions={profile.actions} />
          </Section>
          <Section title={t`Favourite strategies`}>
            <Strategies username={profile.username} />
          </Section>
          {user?.id === profile.id && (
            <Section title={t`Your tells`}>
              <OwnTells />
            </Section>
          )}
          {!profile.computer && (
            <Section title={t`Shared replays`}>
              <ShareList username={profile.username} />
            </Section>
          )}
        </div>
        <Section title={t`Games`}>
          <GameHistory
            player={profile}
            statuses={['active', 'betweenRounds', 'completed', 'abandoned']}
            empty={t`No games yet.`}
          />
        </Section>
      </div>
    </Page>
  );
}

export function ProfilePage() {
  const { username = '' } = useParams();
  const { data: profile, error, refetch } = useProfile(username);
  useTitle(profile ? markedName(profile) : t`Profile`);

  if (isMissing(error)) {
    return (
      <Message
        title={t`No such player`}
        actions={
          <ButtonLink to="/leaderboard">
            <Trans>See the leaderboard</Trans>
          </ButtonLink>
        }
      >
        <Trans>
          Nobody here has this name. It may be misspelt, or the account may have been deleted.
        </Trans>
      </Message>
    );
  }
  if (profile) return <Loaded key={profile.id} profile={profile} />;
  return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />;
}
