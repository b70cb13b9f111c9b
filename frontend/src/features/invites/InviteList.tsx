import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMyActivity } from '../../api/activity';
import { formatTerms } from '../../api/format';
import { gamePath } from '../../api/games';
import { useSession } from '../../api/session';
import { otherColor } from '../../api/seats';
import type { Invite } from '../../api/types';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Section } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { Row, Rows } from '../../ui/Rows';
import { StoneIcon } from '../board/drawing/icons';
import { useTerms } from '../variants/useTerms';
import { VariantNote } from '../variants/VariantNote';
import { incomingInvites } from './incomingInvites';
import { useCancelInvite } from './inviteActions';
import { InviteAnswers } from './InviteAnswers';
import { formatInviteCode, invitePath } from './inviteLink';
import styles from './InviteList.module.css';
import { inviteeName } from './inviteeName';

function ReceivedInvite({ invite }: { invite: Invite }) {
  const sender = <PlayerName user={invite.createdBy} rating={invite.rated} />;
  return (
    <Row
      to={invitePath(invite.inviteCode)}
      picture={<StoneIcon color={otherColor(invite.player1Color)} large />}
      title={<Trans>{sender} invites you to play</Trans>}
      facts={formatTerms(invite)}
      note={<VariantNote offer={invite} />}
    >
      <div className={styles.answers}>
        <InviteAnswers invite={invite} size="small" />
      </div>
    </Row>
  );
}

function SentInvite({ invite }: { invite: Invite }) {
  const termsOf = useTerms();
  const cancel = useCancelInvite(invite.inviteCode);
  const friend = <bdi>{inviteeName(invite)}</bdi>;
  const code = formatInviteCode(invite.inviteCode);
  return (
    <Row
      to={gamePath(invite.gameId)}
      picture={<StoneIcon color={invite.player1Color} large />}
      title={
        invite.targetUsername ? (
          <Trans>
            Waiting for <strong>{friend}</strong>
          </Trans>
        ) : invite.open ? (
          t`Your open challenge`
        ) : (
          <Trans>
            Your link <strong>{code}</strong>
          </Trans>
        )
      }
      facts={termsOf(invite)}
    >
      <Button variant="quiet" size="small" busy={cancel.isPending} onClick={() => cancel.mutate()}>
        <Trans>Cancel</Trans>
      </Button>
      <InlineError error={cancel.error} />
    </Row>
  );
}

/** Nothing when there are none. */
export function ReceivedInvites() {
  const invites = incomingInvites(useMyActivity()?.invites, useSession().user);
  if (invites.length === 0) return null;
  return (
    <Section title={t`Invites`}>
      <Rows>
        {invites.map((invite) => (
          <ReceivedInvite key={invite.inviteCode} invite={invite} />
        ))}
      </Rows>
    </Section>
  );
}

/** Nothing when there are none. `except` has the games that the screen lists elsewhere. */
export function SentInvites({ except = [] }: { except?: string[] }) {
  const { user } = useSession();
  const invites = useMyActivity()?.invites.filter(
    ({ createdBy, gameId }) => createdBy.id === user?.id && !except.includes(gameId),
  );
  if (!invites?.length) return null;
  return (
    <Section title={t`Invites you sent`}>
      <Rows>
        {invites.map((invite) => (
          <SentInvite key={invite.inviteCode} invite={invite} />
        ))}
      </Rows>
    </Section>
  );
}
