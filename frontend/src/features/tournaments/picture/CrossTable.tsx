import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import { markedName } from '../../../api/format';
import { gamePath } from '../../../api/games';
import { useSession } from '../../../api/session';
import type { TournamentPairing, User } from '../../../api/types';
import { Icon } from '../../../ui/Icon';
import { Section } from '../../../ui/Page';
import { winnerOf, type Live } from '../live';
import { EntrantCell } from './EntrantCell';
import { ScrollBox } from './ScrollBox';
import styles from './Table.module.css';

const nameOf = (user: User) => (user.deleted ? t`Deleted player` : markedName(user));

function Result({ pairing, of, against }: { pairing: TournamentPairing; of: User; against: User }) {
  const [player, opponent] = [nameOf(of), nameOf(against)];
  const won = winnerOf(pairing) === of.username;
  const points = Number(won);
  if (!pairing.gameId) return <span title={t`Walkover`}>{points}</span>;
  const label = pairing.finished
    ? t`${points} for ${player} against ${opponent}`
    : t`Watch ${player} against ${opponent}`;
  return (
    <Link
      to={gamePath(pairing.gameId)}
      aria-label={label}
      title={label}
      data-won={won}
      data-in-play={!pairing.finished}
    >
      {pairing.finished ? points : <Icon name="eye" />}
    </Link>
  );
}

/** Each row has a player's results against the others, whose columns go by rank. */
export function CrossTable({ live: { standings, pairings } }: { live: Live }) {
  const viewer = useSession().user;
  const byPlayers = new Map(pairings.map((one) => [[one.player1, one.player2].join(), one]));

  function cell(user: User, other: User) {
    const names = [user.username, other.username];
    const pairing = byPlayers.get(names.join()) ?? byPlayers.get(names.reverse().join());
    return (
      <td key={other.id} className={styles.result} data-own={other.id === user.id}>
        {pairing && <Result pairing={pairing} of={user} against={other} />}
      </td>
    );
  }

  return (
    <Section title={t`Cross-table`}>
      <ScrollBox label={t`Cross-table`}>
        <table className={styles.table} data-cross>
          <thead>
            <tr>
              <th scope="col" className={styles.player}>{t`Player`}</th>
              <th scope="col">{t`Points`}</th>
              {standings.map(({ rank, user }) => (
                <th key={user.id} scope="col" title={nameOf(user)}>
                  {rank} <span className="visually-hidden">{nameOf(user)}</span>
                </th>
              ))}
              <th scope="col">{t`Tie-break`}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.user.id} aria-current={row.user.id === viewer?.id || undefined}>
                <EntrantCell standing={row} />
                <td className={styles.points}>{row.points}</td>
                {standings.map((other) => cell(row.user, other.user))}
                <td>{row.tieBreak}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollBox>
    </Section>
  );
}
