import { Trans } from '@lingui/react/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import { useFollows } from '../../api/follows';
import { useWhoIsOnline } from '../../api/socket';
import type { User } from '../../api/types';
import { LoadError } from '../../ui/LoadError';
import { Loading } from '../../ui/Loading';
import { PresenceMark } from '../../ui/Presence';
import { RelativeTime } from '../../ui/RelativeTime';
import { NoRows, Rows } from '../../ui/Rows';
import { FollowButton } from './FollowButton';
import { PlayerRow } from './PlayerRow';

type Player = User & { online: boolean; lastPlayedAt?: string };

interface Props {
  query: UseQueryResult<Player[]>;
  /** How many rows get live presence, out of the 100 subscriptions that a socket takes. */
  watched: number;
  empty: string;
}

function LastPlayed({ time }: { time: string }) {
  const timeAgo = <RelativeTime time={time} />;
  return <Trans>Played {timeAgo}</Trans>;
}

export function PlayerList({ query, watched, empty }: Props) {
  const players = query.data;
  const follows = useFollows().data;
  const online = useWhoIsOnline(players?.slice(0, watched) ?? []);
  if (query.isPending) return <Loading />;
  return (
    <>
      {players?.length === 0 && <NoRows>{empty}</NoRows>}
      {players && players.length > 0 && (
        <Rows>
          {players.map((player, index) => (
            <PlayerRow
              key={player.id}
              user={player}
              facts={[
                !player.computer && (
                  <PresenceMark online={index < watched ? online.has(player.id) : player.online} />
                ),
                player.lastPlayedAt && <LastPlayed time={player.lastPlayedAt} />,
              ]}
            >
              <FollowButton
                user={player}
                following={follows?.some(({ id }) => id === player.id) ?? false}
                inRow
              />
            </PlayerRow>
          ))}
        </Rows>
      )}
      <LoadError error={query.error} onRetry={query.refetch} />
    </>
  );
}
