import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link, useNavigate } from 'react-router';
import { useMyActivity } from '../../api/activity';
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
import { inviteeName } from './inviteeName';

function HostView({ game, invite }: { game: Game; invite: NonNullable<Game['invite']> }) {
  const navigate = useNavigate();
  const cancel = useCancelInvite(invite.inviteCode, () => void navigate('/', { replace: true }));
  const { guests } = useAccess();
  const friend = inviteeName(invite);
  const open = useMyActivity()?.invites.some(({ gameId, open }) => gameId === game.id && open);
  const inSomeTime = <RelativeTime time={invite.expiresAt} />;

  function intro() {
    if (open)
      return t`It is listed on the start page, and you need not stay. You can also send its link.`;
    if (friend)
      return t`They see your invite wherever they are in Sneaky Town. Only they can use the link below.`;
    if (!guests) return t`The game starts as soon as someone joins.`;
    return game.rated
      ? t`The game starts as soon as someone joins. If they join as a guest, it will be unrated.`
      : t`The game starts as soon as someone joins. They need no account.`;
  }

  return (
    <Page width="medium">
      <PageHeading
        title={
          friend ? (
            <Trans>
              Waiting for <bdi className={styles.name}>{friend}</bdi>
            </Trans>
          ) : open ? (
            t`Your challenge is open`
          ) : (
            t`Send this link to a friend`
          )
        }
      >
        {intro()}
      </PageHeading>
      <ShareInvite code={invite.inviteCode} />
      <InviteTerms settings={game} yourColor={game.player1Color} />
      <div className={styles.waiting}>
        <Pulse />
        <p>
          <Trans>
            The invite expires {inSomeTime}. You can <Link to="/rules">read the rules</Link>{' '}
            meanwhile: we will tell you when the game starts.
          </Trans>
        </p>
        <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
          {open ? t`Withdraw the challenge` : t`Cancel invite`}
        </Button>
        <InlineError error={cancel.error} />
      </div>
    </Page>
  );
}

/** A game that has only one player so far. */
export function WaitingRoom({ game }: { game: Game }) {
  if (game.invite) return <HostView game={game} invite={game.invite} />;
  const host = <PlayerName user={game.player1} />;
  return (
    <Message
      title={t`This game has not started`}
      actions={
        <ButtonLink to="/">
          <Trans>Back to the start</Trans>
        </ButtonLink>
      }
    >
      <Trans>
        {host} is waiting for an opponent. To take the seat, ask them for the invite link. To watch,
        stay here.
      </Trans>
    </Message>
  );
}
