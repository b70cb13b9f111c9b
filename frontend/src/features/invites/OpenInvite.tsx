import { Link } from 'react-router';
import { otherColor } from '../../api/seats';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import type { Invite } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Page } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { SignInFirst } from '../accounts/SignInFirst';
import { BoardArt } from '../board/BoardArt';
import { useAcceptInvite } from './inviteActions';
import { InviteAnswers } from './InviteAnswers';
import { invitePath } from './inviteLink';
import { InviteTerms } from './InviteTerms';
import styles from './OpenInvite.module.css';

function WhoYouWillBe({ invite }: { invite: Invite }) {
  const { user } = useSession();
  const signIn = (
    <Link to="/login" state={invitePath(invite.inviteCode)}>
      sign in
    </Link>
  );
  if (invite.rated && (!user || user.guest))
    return <p>Joining as a guest makes this game unrated. To keep it rated, {signIn} first.</p>;
  if (!user) return <p>You will play as a guest, or you can {signIn} first.</p>;
  return (
    <p>
      You will play as <PlayerName user={user} />.
    </p>
  );
}

function JoinByLink({ invite }: { invite: Invite }) {
  const { mustSignIn } = useAccess();
  const accept = useAcceptInvite(invite.inviteCode);
  if (mustSignIn) return <SignInFirst />;
  return (
    <>
      <Button
        variant="primary"
        size="large"
        busy={accept.isPending || accept.isSuccess}
        onClick={() => accept.mutate()}
      >
        Join the game
      </Button>
      <InlineError error={accept.error} />
      <WhoYouWillBe invite={invite} />
    </>
  );
}

function JoinByName({ code, target }: { code: string; target: string }) {
  const { user } = useSession();
  if (user?.username.toLowerCase() === target.toLowerCase())
    return <InviteAnswers code={code} size="large" />;
  return (
    <>
      {user && !user.guest ? (
        <ButtonLink size="large" to="/new">
          Start a new game
        </ButtonLink>
      ) : (
        <ButtonLink variant="primary" size="large" to="/login" state={invitePath(code)}>
          Sign in to answer
        </ButtonLink>
      )}
      <p>
        Only{' '}
        <strong>
          <bdi>{target}</bdi>
        </strong>{' '}
        can accept this invite.
      </p>
    </>
  );
}

export function OpenInvite({ invite }: { invite: Invite }) {
  const { inviteCode: code, targetUsername: target } = invite;
  return (
    <Page width="narrow">
      <div className={styles.invite}>
        <div className={styles.art}>
          <BoardArt />
        </div>
        <h1>
          <PlayerName user={invite.createdBy} />{' '}
          <span className={styles.line}>invites you to play</span>
        </h1>
        <InviteTerms settings={invite} yourColor={otherColor(invite.player1Color)} />
        {target ? <JoinByName code={code} target={target} /> : <JoinByLink invite={invite} />}
        <p>
          New to Sneaky Town? <Link to="/learn">Learn by playing</Link> or{' '}
          <Link to="/rules">read the rules</Link>.
        </p>
      </div>
    </Page>
  );
}
