import type { Invite, User } from '../../api/types';

export function incomingInvites(invites: Invite[] | undefined, user: User | null): Invite[] {
  return invites?.filter((invite) => invite.createdBy.id !== user?.id) ?? [];
}
