import { useQuery } from '@tanstack/react-query';
import { api, hasCode, unwrap } from '../../api/client';
import { useSession } from '../../api/session';
import { useSite } from '../../api/site';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ErrorState } from '../../ui/ErrorState';
import { useMailedToken } from '../mail/useMailedToken';
import { DeadJoinLink } from './DeadJoinLink';
import { Welcome } from './Welcome';

function Join({ joinCode }: { joinCode: string }) {
  const { loading } = useSession();
  const site = useSite();
  const link = useQuery({
    queryKey: ['join-link', joinCode],
    queryFn: () => unwrap(api.POST('/auth/join-link', { body: { joinCode } })),
    // Once a visit: asked again after registering, it may have been used up by that.
    staleTime: 'static',
    gcTime: 0,
    meta: { sameForEveryone: true },
  });

  if (hasCode(link.error, 'joinLinkExpired')) return <DeadJoinLink />;
  if (link.error) return <ErrorState error={link.error} onRetry={() => void link.refetch()} />;
  if (!link.data || loading || site.isPending) return <AwaitingServer />;
  return <Welcome joinCode={joinCode} makesHost={link.data.makesHost} />;
}

export function JoinPage() {
  const code = useMailedToken();
  return code ? <Join key={code} joinCode={code} /> : <DeadJoinLink />;
}
