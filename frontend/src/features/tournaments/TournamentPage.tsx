import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useParams } from 'react-router';
import { useSession } from '../../api/session';
import { Page, PageHeading } from '../../ui/Page';
import { PlayerName } from '../../ui/PlayerName';
import { useTitle } from '../../ui/useTitle';
import { TournamentName } from '../schedule/TournamentName';
import { formatName } from '../schedule/words';
import { useTerms } from '../variants/useTerms';
import { About } from './About';
import { Banner } from './Banner';
import { isUnfinished, mayOrganise, type Live } from './live';
import { Organising } from './Organising';
import { Picture } from './picture/Picture';
import { Podium } from './picture/Podium';
import { Prizes } from './Prizes';
import { ShareTournament } from './ShareTournament';
import styles from './TournamentPage.module.css';
import { useReadReminder } from './useReadReminder';
import { WithTournament } from './WithTournament';

function Loaded({ live }: { live: Live }) {
  const { tournament } = live;
  const { id, name, format, status, official, prizes } = tournament;
  const { user } = useSession();
  const facts = [formatName(format), ...useTerms()(tournament)].join(' · ');
  const organiser = <PlayerName user={tournament.organiser} link />;
  useTitle(name);
  useReadReminder(id);

  return (
    <Page width="wide">
      <PageHeading title={<TournamentName name={name} />} action={<ShareTournament id={id} />}>
        {facts} · {official ? t`The site’s own` : <Trans>Organised by {organiser}</Trans>}
      </PageHeading>
      <Banner live={live} />
      <div className={styles.columns}>
        <div>
          {status === 'scheduled' && <Prizes prizes={prizes} />}
          {tournament.winner && <Podium live={live} />}
          <Picture live={live} />
        </div>
        <div>
          {isUnfinished(tournament) && mayOrganise(tournament, user) && (
            <Organising tournament={tournament} />
          )}
          {status === 'running' && <Prizes prizes={prizes} />}
          <About tournament={tournament} />
        </div>
      </div>
    </Page>
  );
}

export function TournamentPage() {
  const { id = '' } = useParams();
  return <WithTournament id={id}>{(live) => <Loaded live={live} />}</WithTournament>;
}
