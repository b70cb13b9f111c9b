import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { useNotBlocked } from '../../api/blocks';
import { useFollows } from '../../api/follows';
import { useSession } from '../../api/session';
import { useConnection, useTopic, useWhoIsOnline } from '../../api/socket';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { PlayerRow } from '../players/PlayerRow';
import styles from './Lobby.module.css';

// A socket takes 100 subscriptions.
const MOST_WATCHED = 50;
const MOST_SHOWN = 6;

/** Who could answer an invite now, with the followed first. Hidden while offline. */
export function OnlinePlayers() {
  const { user } = useSession();
  const { frame } = useTopic('lobby');
  const offline = useConnection() === 'offline';
  const notBlocked = useNotBlocked();
  const follows = useFollows().data ?? [];
  const watched = follows.slice(0, MOST_WATCHED);
  const online = useWhoIsOnline(watched);
  if (!frame || offline) return null;

  const followed = watched.filter(({ id }) => online.has(id));
  const others = frame.players.filter(
    (player) =>
      player.id !== user?.id && notBlocked(player) && !followed.some(({ id }) => id === player.id),
  );
  // Bots have a list of their own.
  const shown = [...followed, ...others].filter(({ bot }) => !bot).slice(0, MOST_SHOWN);
  const count = Math.max(frame.playersOnline - (user ? 1 : 0), shown.length);

  return (
    <Section title={t`Online now`}>
      {shown.length > 0 && (
        <Rows>
          {shown.map((player) => (
            <PlayerRow
              key={player.id}
              user={player}
              facts={[follows.some(({ id }) => id === player.id) && t`You follow them`]}
            />
          ))}
        </Rows>
      )}
      <div className={styles.footer}>
        <p>
          <Plural
            value={count}
            _0="Nobody else is online."
            one="# other player is online."
            other="# other players are online."
          />
        </p>
        <Link to="/players">
          <Trans>Find players</Trans>
        </Link>
      </div>
    </Section>
  );
}
