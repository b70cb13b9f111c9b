import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { api, unwrap } from '../../../api/client';
import { changeUser, useSession } from '../../../api/session';
import { Loading } from '../../../ui/Loading';
import { ChooseUsername } from './ChooseUsername';
import { keepFlow, recallFlow, type Flow } from './flow';
import { NotSignedIn } from './NotSignedIn';

/** Gives the flow if it goes on to a username, and null if it is done. */
async function finish(flow: Flow, code: string, state: string): Promise<Flow | null> {
  let next: Flow | null = null;
  await changeUser(async () => {
    const { keepGuestGames = false, joinCode } = flow;
    const body = { flow: flow.flow, code, state, keepGuestGames, joinCode };
    const outcome = await unwrap(api.POST('/auth/oidc/finish', { body }));
    if (outcome.type === 'needsUsername')
      next = { ...flow, suggestedUsername: outcome.suggestedUsername ?? '' };
    return outcome.type === 'signedIn' ? outcome.user : 'unchanged';
  });
  keepFlow(next);
  return next;
}

function Finish({ flow, code, state }: { flow: Flow; code: string; state: string }) {
  // A query, which runs once however often the screen is drawn: a code is good for one use.
  const { data: next, error } = useQuery({
    queryKey: ['openid', code],
    queryFn: () => finish(flow, code, state),
    staleTime: 'static',
    retry: false,
    meta: { sameForEveryone: true },
  });
  if (error) return <NotSignedIn flow={flow} error={error} />;
  if (next === undefined) return <Loading />;
  return next ? <ChooseUsername flow={next} /> : <Navigate to={flow.returnPath} replace />;
}

/** Where the provider sends the browser back to. */
export function OpenIdPage() {
  const [answer] = useSearchParams();
  const [flow] = useState(recallFlow);
  const { loading } = useSession();
  const [code, state] = [answer.get('code'), answer.get('state')];

  if (loading) return <Loading />;
  if (!flow || !code || !state || state !== flow.state) return <NotSignedIn flow={flow} />;
  if (flow.suggestedUsername !== undefined) return <ChooseUsername flow={flow} />;
  return <Finish flow={flow} code={code} state={state} />;
}
