import { Trans } from '@lingui/react/macro';
import type { HostAction, User } from '../../../api/types';
import { MemberName } from '../MemberName';

interface Props {
  action: HostAction;
  user: User | null;
  detail: string | null;
}

export function DeedWords({ action, user: subject, detail }: Props) {
  const user = subject && <MemberName user={subject} />;
  switch (action) {
    case 'addUser':
      return <Trans>Made an account for {user}</Trans>;
    case 'grantHost':
      return <Trans>Made {user} a host</Trans>;
    case 'revokeHost':
      return <Trans>Took the host’s role from {user}</Trans>;
    case 'ban':
      return <Trans>Banned {user}</Trans>;
    case 'unban':
      return <Trans>Lifted the ban on {user}</Trans>;
    case 'silence':
      return <Trans>Silenced {user}</Trans>;
    case 'unsilence':
      return <Trans>Let {user} write again</Trans>;
    case 'takeOffLeaderboard':
      return <Trans>Took {user} off the leaderboard</Trans>;
    case 'putOnLeaderboard':
      return <Trans>Put {user} back on the leaderboard</Trans>;
    case 'clearDisplayName':
      return <Trans>Cleared the display name of {user}</Trans>;
    case 'clearUsername':
      return <Trans>Cleared the username of {user}</Trans>;
    case 'clearShare':
      return <Trans>Cleared a replay that {user} had shared</Trans>;
    case 'resetPassword':
      return <Trans>Reset the password of {user}</Trans>;
    case 'makeResetLink':
      return <Trans>Made a reset link for {user}</Trans>;
    case 'closeReport':
      return (
        <Trans>
          Closed report {detail}, about {user}
        </Trans>
      );
    case 'renameSite':
      return detail ? <Trans>Named the site</Trans> : <Trans>Removed the site’s name</Trans>;
    case 'setNotice':
      return detail ? <Trans>Set the notice</Trans> : <Trans>Removed the notice</Trans>;
    case 'makeJoinLink':
      return <Trans>Made a join link</Trans>;
    case 'revokeJoinLink':
      return <Trans>Revoked a join link</Trans>;
    case 'createTournament':
      return <Trans>Scheduled one of the site’s tournaments</Trans>;
    case 'editTournament':
      return <Trans>Edited a tournament</Trans>;
    case 'startTournament':
      return <Trans>Started a tournament</Trans>;
    case 'cancelTournament':
      return <Trans>Cancelled a tournament</Trans>;
    case 'removeEntrant':
      return <Trans>Removed {user} from a tournament</Trans>;
  }
}
