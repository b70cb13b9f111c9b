import { t } from '@lingui/core/macro';
import { useSession } from '../../api/session';
import { useTournaments } from '../../api/tournaments';
import { Section } from '../../ui/Page';
import { featured } from './featured';
import { TournamentRows } from './TournamentRows';

/** Nothing while there is none. */
export function NextTournament() {
  const { user } = useSession();
  const next = featured(useTournaments('unfinished').data ?? [], user?.guest === false);
  if (!next) return null;
  return (
    <Section title={next.status === 'running' ? t`Tournament` : t`Next tournament`}>
      <TournamentRows tournaments={[next]} />
    </Section>
  );
}
