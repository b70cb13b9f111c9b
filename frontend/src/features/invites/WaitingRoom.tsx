import { Link, useNavigate } from 'react-router';
import { useAccess } from '../../api/site';
import type { Game } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Pulse } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Page, PageHeading } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { RelativeTime } from '../../ui/RelativeTime';
import { useCancelInvite } from './inviteActions';
import { InviteTerms } from './InviteTerms';
import { ShareInvite } from './ShareInvite';
import styles from './WaitingRoom.module.css';

function HostView({ game, invite }: { game: Game; invite: NonNullable<Game['invite']> }) {
  const navigate = useNavigate();
  const cancel = useCancelInvite(invite.inviteCode, () => void navigate('/', { replace: true }));
  const { guests } = useAccess();
  const guestTerms = game.rated
    ? ' If they join as a guest, it will be unrated.'
    : ' They need no account.';
  const friend = invite.targetUsername;

  return (
    <Page width="medium">
      <PageHeading
        title={
          friend ? (
            <>
              Waiting for <bdi className={styles.name}>{friend}</bdi>
            </>
          ) : (
            'Send this link to a friend'
          )
        }
      >
        {friend
          ? 'They see your invite wherever they are in Sneaky Town. Only they can use the link below.'
          : `The game starts as soon as someone joins.${guests ? guestTerms : ''}`}
      </PageHeading>
      <ShareInvite code={invite.inviteCode} />
      <InviteTerms settings={game} yourColor={game.player1Color} />
      <div className={styles.waiting}>
        <Pulse />
        <p>
          The invite expires <RelativeTime time={invite.expiresAt} />. You can{' '}
          <Link to="/rules">read the rules</Link> meanwhile: we will tell you when the game starts.
        </p>
        <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel invite
        </Button>
        <InlineError error={cancel.error} />
      </div>
    </Page>
  );
}

/** A game that has only one player so far. */
export function WaitingRoom({ game }: { game: Game }) {
  if (game.invite) return <HostView game={game} invite={game.invite} />;
  return (
    <Message
      title="This game has not started"
      actions={<ButtonLink to="/">Back to the start</ButtonLink>}
    >
      <PlayerName user={game.player1} /> is waiting for an opponent. To take the seat, ask them for
      the invite link. To watch, stay here.
    </Message>
  );
}
