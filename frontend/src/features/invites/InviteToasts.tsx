import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { formatTerms } from '../../api/format';
import { useWantsPopUps } from '../../api/notificationSettings';
import { useSession } from '../../api/session';
import { PlayerName } from '../../ui/PlayerName';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { VariantNote } from '../variants/VariantNote';
import { incomingInvites } from './incomingInvites';
import { InviteAnswers } from './InviteAnswers';
import { invitePath } from './inviteLink';

const SCREENS_THAT_LIST_INVITES = ['/', '/games'];

// More would bury the screen; the rest are in My games, and move up as these are answered.
const MOST_AT_ONCE = 2;

/** Invites to the user, wherever in the app they are. */
export function InviteToasts() {
  const { user } = useSession();
  const { pathname } = useLocation();
  const invites = useMyActivity()?.invites;
  const wanted = useWantsPopUps();
  const [dismissed, setDismissed] = useState<string[]>([]);

  useChange(invites, (now, before) => {
    const known = new Set(before.map((invite) => invite.inviteCode));
    if (wanted && incomingInvites(now, user).some(({ inviteCode }) => !known.has(inviteCode)))
      playSound('notify');
  });

  if (!wanted || SCREENS_THAT_LIST_INVITES.includes(pathname)) return null;
  return incomingInvites(invites, user)
    .filter(
      ({ inviteCode }) => !dismissed.includes(inviteCode) && pathname !== invitePath(inviteCode),
    )
    .slice(0, MOST_AT_ONCE)
    .map((invite) => {
      const sender = <PlayerName user={invite.createdBy} rating={invite.rated} />;
      return (
        <Toast
          key={invite.inviteCode}
          actions={<InviteAnswers invite={invite} size="small" />}
          onDismiss={() => setDismissed([...dismissed, invite.inviteCode])}
        >
          <Trans>{sender} invites you to play</Trans>
          <small>{formatTerms(invite).join(' · ')}</small>
          <VariantNote offer={invite} />
        </Toast>
      );
    });
}
