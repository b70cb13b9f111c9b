import { t } from '@lingui/core/macro';
import { markedName } from '../../api/format';
import { gamePath, tournamentPath } from '../../api/games';
import type { AppNotification } from '../../api/types';
import { invitePath } from '../invites/inviteLink';

// The service worker uses this file too, so it must need no page.

export function describe(news: AppNotification): string {
  const { kind, opponent, opponentIsBot: bot, reminder, tournamentName } = news;
  const name = opponent ? markedName({ username: opponent, bot }) : t`Deleted player`;
  switch (kind) {
    case 'yourTurn':
      return reminder ? t`Time is running out against ${name}` : t`Your turn against ${name}`;
    case 'invite':
      return t`${name} invites you to play`;
    case 'rematch':
      return t`${name} offers a rematch`;
    case 'gameOver':
      return t`Your game against ${name} is over`;
    case 'tournament':
      return tournamentName
        ? t`Your tournament starts soon: ${tournamentName}`
        : t`Your tournament starts soon`;
  }
}

/** The screen on which a notification is dealt with. */
export function destinationOf({ kind, gameId, inviteCode, tournamentId }: AppNotification): string {
  if (kind === 'invite' && inviteCode) return invitePath(inviteCode);
  if (gameId) return gamePath(gameId);
  return tournamentId ? tournamentPath(tournamentId) : '/games';
}
