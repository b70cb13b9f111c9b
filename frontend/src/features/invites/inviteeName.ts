import { markedName } from '../../api/format';
import type { Invite } from '../../api/types';

/** Null for an invite that anyone with its link can take. */
export function inviteeName(invite: Pick<Invite, 'targetUsername' | 'targetIsBot'>): string | null {
  const { targetUsername: username, targetIsBot: bot } = invite;
  return username && markedName({ username, bot });
}
