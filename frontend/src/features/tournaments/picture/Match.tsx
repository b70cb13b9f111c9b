import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import { gamePath } from '../../../api/games';
import { useSession } from '../../../api/session';
import type { TournamentPairing } from '../../../api/types';
import { BotMark } from '../../../ui/BotMark';
import { Icon } from '../../../ui/Icon';
import { isBotIn, knownStandings, winnerOf, type Live } from '../live';
import styles from './Match.module.css';

interface Props {
  live: Live;
  /** Undefined for a place in a bracket that is not paired yet. */
  pairing: TournamentPairing | undefined;
  /** From the top. */
  players: (string | null)[];
}

function Side({ live, pairing, username }: Omit<Props, 'players'> & { username: string | null }) {
  const viewer = useSession().user;
  if (username === null)
    return <span className={styles.nobody}>{pairing ? t`Bye` : t`To be decided`}</span>;
  const deleted = knownStandings(live).some(
    ({ user }) => user.username === username && user.deleted,
  );
  const won = pairing?.finished ? winnerOf(pairing) === username : undefined;
  const seat = pairing?.player1 === username ? 'player1' : 'player2';
  return (
    <span className={styles.side} data-won={won} data-you={viewer?.username === username}>
      {!deleted && isBotIn(pairing ? [pairing] : live.pairings, username) && <BotMark />}
      <bdi translate="no">{deleted ? t`Deleted player` : username}</bdi>{' '}
      {won && (
        <>
          <Icon name="check" />
          <span className="visually-hidden">{t`(winner)`}</span>
        </>
      )}{' '}
      {pairing?.gameId && <span className={styles.rounds}>{pairing.roundWins[seat]}</span>}{' '}
    </span>
  );
}

/** Two players and the rounds that each has won. The whole of it leads to their game. */
export function Match({ live, pairing, players }: Props) {
  const sides = players.map((username, index) => (
    <Side key={index} live={live} pairing={pairing} username={username} />
  ));
  if (!pairing?.gameId) {
    return (
      <div className={styles.match} data-paired={pairing !== undefined}>
        {sides}
        {pairing?.player2 && <span className={styles.tag}>{t`Walkover`}</span>}
      </div>
    );
  }
  return (
    <Link className={styles.match} to={gamePath(pairing.gameId)} data-in-play={!pairing.finished}>
      {sides}
      {!pairing.finished && <span className={styles.tag}>{t`In play`}</span>}
    </Link>
  );
}
