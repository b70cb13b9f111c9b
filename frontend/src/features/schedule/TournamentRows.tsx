import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { tournamentPath } from '../../api/games';
import type { Tournament } from '../../api/types';
import { Icon } from '../../ui/Icon';
import { PlayerName } from '../../ui/PlayerName';
import { Row, Rows } from '../../ui/Rows';
import { useTerms } from '../variants/useTerms';
import styles from './Schedule.module.css';
import { TournamentName } from './TournamentName';
import { formatName, formatStart } from './words';

function when({ status, startsAt, openToEntries }: Tournament): string {
  if (status === 'cancelled') return t({ message: 'Cancelled', context: 'tournament' });
  if (status !== 'running') return formatStart(startsAt);
  return openToEntries ? t`Under way, and open to join` : t`Under way`;
}

function Credit({ tournament }: { tournament: Tournament }) {
  const winner = tournament.winner && <PlayerName user={tournament.winner} />;
  if (!winner && !tournament.official) return null;
  return (
    <span className="side-note">
      {winner ? <Trans>Won by {winner}</Trans> : <Trans>The site’s own</Trans>}
    </span>
  );
}

export function TournamentRows({ tournaments }: { tournaments: Tournament[] }) {
  const termsOf = useTerms();
  return (
    <Rows>
      {tournaments.map((one) => (
        <Row
          key={one.id}
          to={tournamentPath(one.id)}
          picture={<Icon name="trophy" className={styles.cup} />}
          title={<TournamentName name={one.name} />}
          facts={[
            when(one),
            formatName(one.format),
            ...termsOf(one),
            plural(one.entrantCount, { one: '# entrant', other: '# entrants' }),
          ]}
          note={<Credit tournament={one} />}
        >
          {one.you === 'entered' && ['scheduled', 'running'].includes(one.status) && (
            <span className={styles.entered}>{t`Entered`}</span>
          )}
        </Row>
      ))}
    </Rows>
  );
}
