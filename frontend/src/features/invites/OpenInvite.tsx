import { Link } from 'react-router';
import { otherColor } from '../../api/seats';
import { useSession } from '../../api/session';
import type { Invite } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Page } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { BoardArt } from '../board/BoardArt';
import { useAcceptInvite } from './inviteActions';
import { InviteAnswers } from './InviteAnswers';
import { invitePath } from './inviteLink';
import { InviteTerms } from './InviteTerms';
import styles from './OpenInvite.module.css';

function JoinByLink({ code }: { code: string }) {
  const { user } = useSession();
  const accept = useAcceptInvite(code);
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
      <p>
        {user ? (
          <>
            You will play as <PlayerName user={user} />.
          </>
        ) : (
          <>
            You will play as a guest, or you can{' '}
            <Link to="/login" state={invitePath(code)}>
              sign in
            </Link>{' '}
            first.
          </>
        )}
      </p>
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
          <PlayerName user={invite.createdBy} /> invites you to play
        </h1>
        <InviteTerms settings={invite} yourColor={otherColor(invite.player1Color)} />
        {target ? <JoinByName code={code} target={target} /> : <JoinByLink code={code} />}
        <p>
          New to Sneaky Town? <Link to="/rules">Read the rules</Link>
        </p>
      </div>
    </Page>
  );
}
