import { t } from '@lingui/core/macro';
import { useSession } from '../../../api/session';
import type { TournamentStanding } from '../../../api/types';
import { PagedList } from '../../../ui/PagedList';
import { NoRows } from '../../../ui/Rows';
import { knownStandings, type Live } from '../live';
import { useAllStandings } from '../wholeLists';
import { EntrantCell } from './EntrantCell';
import { ShowAll } from './ShowAll';
import styles from './Table.module.css';

const WINS_TO_DOUBLE = 2;

interface Props {
  live: Live;
  /** False before the start, when it is a list of entrants by rating. */
  scored: boolean;
}

function Table({ live, scored, rows }: Props & { rows: TournamentStanding[] }) {
  const viewer = useSession().user;
  const { format, status } = live.tournament;
  const hasStreaks = format === 'arena' && status === 'running';
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        {scored && (
          <thead>
            <tr>
              <th scope="col" className={styles.player}>{t`Player`}</th>
              <th scope="col">{t`Points`}</th>
              <th scope="col">{t`Tie-break`}</th>
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <tr key={row.user.id} aria-current={row.user.id === viewer?.id || undefined}>
              <EntrantCell
                standing={row}
                rating
                onStreak={hasStreaks && row.streak >= WINS_TO_DOUBLE}
              />
              {scored && <td className={styles.points}>{row.points}</td>}
              {scored && <td>{row.tieBreak}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Whole(props: Props) {
  return (
    <PagedList pages={useAllStandings(props.live.tournament.id)} empty={t`Nobody has joined yet.`}>
      {(rows) => <Table {...props} rows={rows} />}
    </PagedList>
  );
}

/** The most that a frame holds. */
const LIVE_ROWS = 20;

export function Ranking(props: Props) {
  const { status, entrantCount } = props.live.tournament;
  const rows = knownStandings(props.live);
  if (rows.length === 0)
    return (
      <NoRows>{status === 'scheduled' ? t`Nobody has joined yet.` : t`Nobody joined.`}</NoRows>
    );
  return (
    <ShowAll hasMore={entrantCount > Math.max(LIVE_ROWS, rows.length)} whole={<Whole {...props} />}>
      <Table {...props} rows={rows} />
    </ShowAll>
  );
}
