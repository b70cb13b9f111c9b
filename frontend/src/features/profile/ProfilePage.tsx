import { useParams } from 'react-router';
import { isMissing } from '../../api/client';
import { useProfile } from '../../api/profile';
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
import { ProfileHeading } from './ProfileHeading';
import styles from './ProfilePage.module.css';
import { RatingHistory } from './RatingHistory';
import { RecordAgainstYou } from './RecordAgainstYou';
import { Statistics } from './Statistics';

function Loaded({ profile }: { profile: Profile }) {
  return (
    <Page width="wide">
      <ProfileHeading profile={profile} />
      <Statistics profile={profile} />
      <div className={styles.columns}>
        <div>
          <RecordAgainstYou profile={profile} />
          {hasRating(profile) && (
            <Section title="Rating over time">
              <RatingHistory username={profile.username} />
            </Section>
          )}
          <Section title="Style of play">
            <ActionUse actions={profile.actions} />
          </Section>
          {!profile.computer && (
            <Section title="Shared replays">
              <ShareList username={profile.username} />
            </Section>
          )}
        </div>
        <Section title="Games">
          <GameHistory
            player={profile}
            statuses={['active', 'betweenRounds', 'completed', 'abandoned']}
            empty="No games yet."
          />
        </Section>
      </div>
    </Page>
  );
}

export function ProfilePage() {
  const { username = '' } = useParams();
  const { data: profile, error, refetch } = useProfile(username);
  useTitle(profile?.username ?? 'Profile');

  if (isMissing(error)) {
    return (
      <Message
        title="No such player"
        actions={<ButtonLink to="/leaderboard">See the leaderboard</ButtonLink>}
      >
        Nobody here has this name. It may be misspelt, or the account may have been deleted.
      </Message>
    );
  }
  if (profile) return <Loaded key={profile.id} profile={profile} />;
  return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />;
}
