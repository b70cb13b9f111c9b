import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useParams } from 'react-router';
import type { Member } from '../../../api/types';
import { Card } from '../../../ui/Card';
import { Loading } from '../../../ui/Loading';
import { Section } from '../../../ui/Page';
import { PlayerName } from '../../../ui/PlayerName';
import { RelativeTime } from '../../../ui/RelativeTime';
import { useTitle } from '../../../ui/useTitle';
import styles from '../Host.module.css';
import { memberPath, memberQuery } from '../hostApi';
import { NotLoaded } from '../NotLoaded';
import { MeasureButtons } from './MeasureButtons';
import { PublicShares } from './PublicShares';
import { ResetLink } from './ResetLink';
import { activityOf, standingOf } from './standing';

function Details({ member }: { member: Member }) {
  const { user, email, emailVerified, host, banned } = member;
  const timeAgo = <RelativeTime time={user.createdAt} />;
  return (
    <>
      <Section title={t`User`}>
        <Card className={styles.stack}>
          <h3>
            <PlayerName user={user} link={!banned} rating />
          </h3>
          <div>
            <p role="status">{[...standingOf(member), ...activityOf(member)].join(' · ')}</p>
            <p className="side-note">
              <Trans>Joined {timeAgo}</Trans>
              {email && <> · {emailVerified ? email : t`${email} (not verified)`}</>}
            </p>
          </div>
          <MeasureButtons member={member} leaderboard={!user.guest} />
          <p className="side-note">
            {t`Someone who is silenced can play, but cannot chat, choose a display name, write in a share or organise a tournament.`}
          </p>
        </Card>
      </Section>
      {!user.guest && !host && !banned && <ResetLink username={user.username} />}
      {!banned && <PublicShares username={user.username} />}
    </>
  );
}

export function MemberPage() {
  const { username = '' } = useParams();
  const member = useQuery(memberQuery(username));
  useTitle(username);

  if (member.isPending) return <Loading />;
  if (!member.data) return <NotLoaded query={member} />;
  const { user } = member.data;
  return (
    <>
      {user.username !== username && <Navigate to={memberPath(user.username)} replace />}
      <Details key={user.id} member={member.data} />
    </>
  );
}
