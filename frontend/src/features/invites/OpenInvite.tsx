import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { otherColor } from '../../api/seats';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import type { Invite } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Page } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { SignInFirst } from '../accounts/SignInFirst';
import { BoardArt } from '../board/BoardArt';
import { AcceptButton } from './AcceptButton';
import { useAcceptInvite } from './inviteActions';
import { InviteAnswers } from './InviteAnswers';
import { invitePath } from './inviteLink';
import { InviteSenderActions } from './InviteSenderActions';
import { InviteTerms } from './InviteTerms';
import styles from './OpenInvite.module.css';

function WhoYouWillBe({ invite }: { invite: Invite }) {
  const { user } = useSession();
  const signIn = { to: '/login', state: invitePath(invite.inviteCode) };
  if (invite.rated && (!user || user.guest)) {
    return (
      <p>
        <Trans>
          Joining as a guest makes this game unrated. To keep it rated,{' '}
          <Link {...signIn}>sign in</Link> first.
        </Trans>
      </p>
    );
  }
  if (invite.rated && user?.bot) return <p>{t`Joining as a bot makes this game unrated.`}</p>;
  if (!user) {
    return (
      <p>
        <Trans>
          You will play as a guest, or you can <Link {...signIn}>sign in</Link> first.
        </Trans>
      </p>
    );
  }
  const player = <PlayerName user={user} />;
  return (
    <p>
      <Trans>You will play as {player}.</Trans>
    </p>
  );
}

function JoinByLink({ invite }: { invite: Invite }) {
  const { mustSignIn } = useAccess();
  const accept = useAcceptInvite(invite.inviteCode);
  if (mustSignIn) return <SignInFirst />;
  return (
    <>
      <AcceptButton
        label={t`Join the game`}
        size="large"
        busy={accept.isPending || accept.isSuccess}
        onAccept={() => accept.mutate()}
      />
      <InlineError error={accept.error} />
      <WhoYouWillBe invite={invite} />
      <InviteSenderActions invite={invite} />
    </>
  );
}

function JoinByName({ invite, target }: { invite: Invite; target: string }) {
  const { user } = useSession();
  if (user?.username.toLowerCase() === target.toLowerCase())
    return <InviteAnswers invite={invite} size="large" />;
  const friend = <bdi>{target}</bdi>;
  return (
    <>
      {user && !user.guest ? (
        <ButtonLink size="large" to="/new">
          <Trans>Start a new game</Trans>
        </ButtonLink>
      ) : (
        <ButtonLink
          variant="primary"
          size="large"
          to="/login"
          state={invitePath(invite.inviteCode)}
        >
          <Trans>Sign in to answer</Trans>
        </ButtonLink>
      )}
      <p>
        <Trans>
          Only <strong>{friend}</strong> can accept this invite.
        </Trans>
      </p>
    </>
  );
}

export function OpenInvite({ invite }: { invite: Invite }) {
  const { targetUsername: target } = invite;
  const sender = <PlayerName user={invite.createdBy} />;
  return (
    <Page width="narrow">
      <div className={styles.invite}>
        <div className={styles.art}>
          <BoardArt size={invite.gameSettings.boardSize} />
        </div>
        <h1>
          <Trans>
            {sender} <span className={styles.line}>invites you to play</span>
          </Trans>
        </h1>
        <InviteTerms settings={invite} yourColor={otherColor(invite.player1Color)} />
        {target ? <JoinByName invite={invite} target={target} /> : <JoinByLink invite={invite} />}
        <p>
          <Trans>
            New to Sneaky Town? <Link to="/learn">Learn by playing</Link> or{' '}
            <Link to="/rules">read the rules</Link>.
          </Trans>
        </p>
      </div>
    </Page>
  );
}
