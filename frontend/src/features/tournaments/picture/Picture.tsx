import { t } from '@lingui/core/macro';
import { Section } from '../../../ui/Page';
import type { Live } from '../live';
import { isLeague } from '../words';
import { Bracket } from './Bracket';
import { CrossTable } from './CrossTable';
import { GamesInPlay, Results } from './Games';
import { Ranking } from './Ranking';

/** The entrants before the start, and then whatever shows the format best. */
export function Picture({ live }: { live: Live }) {
  const { format, status, entrantCount } = live.tournament;
  const hasBegun = live.pairingCount > 0 || (format === 'arena' && status === 'running');
  if (!hasBegun) {
    return (
      <Section title={t`Entrants (${entrantCount})`}>
        <Ranking live={live} scored={false} />
      </Section>
    );
  }
  if (format === 'knockout') return <Bracket live={live} />;
  if (format === 'roundRobin') {
    return (
      <>
        <CrossTable live={live} />
        {!isLeague(live.tournament) && <GamesInPlay live={live} />}
      </>
    );
  }
  return (
    <>
      <Section title={t`Ranking`}>
        <Ranking live={live} scored />
      </Section>
      <GamesInPlay live={live} />
      <Results live={live} />
    </>
  );
}
