import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useMayPoll } from '../../api/activity';
import { api, unwrap } from '../../api/client';
import { useSession } from '../../api/session';
import { useConnection } from '../../api/socket';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { PlayerRow } from './PlayerRow';

/** The list gets no socket updates. */
const REFRESH_MS = 30_000;

/** The bots that could answer an invite now. Nothing if there are none, or that is not known. */
export function OnlineBots({ most }: { most?: number }) {
  const { user } = useSession();
  const offline = useConnection() === 'offline';
  const mayPoll = useMayPoll();
  const { data } = useQuery({
    queryKey: ['bots'],
    queryFn: () => unwrap(api.GET('/bots')),
    refetchInterval: mayPoll && REFRESH_MS,
  });
  const bots = data?.items.filter(({ id }) => id !== user?.id).slice(0, most) ?? [];
  if (bots.length === 0 || offline) return null;
  return (
    <Section title={t`Bots online`}>
      <Rows>
        {bots.map((bot) => (
          <PlayerRow key={bot.id} user={bot} facts={[t`Never rated`]} />
        ))}
      </Rows>
    </Section>
  );
}
