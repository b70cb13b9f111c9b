import { t } from '@lingui/core/macro';
import { useTournaments } from '../../api/tournaments';
import type { Tournament } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Page, PageHeading, Section } from '../../ui/Page';
import { PagedList } from '../../ui/PagedList';
import { useTitle } from '../../ui/useTitle';
import { TournamentRows } from '../schedule/TournamentRows';

function Group({ title, of }: { title: string; of: Tournament[] }) {
  if (of.length === 0) return null;
  return (
    <Section title={title}>
      <TournamentRows tournaments={of} />
    </Section>
  );
}

export function TournamentsPage() {
  useTitle(t`Tournaments`);
  const unfinished = useTournaments('unfinished');
  const past = useTournaments('past');
  return (
    <Page width="medium">
      <PageHeading
        title={t`Tournaments`}
        action={
          <ButtonLink variant="primary" to="/tournaments/new">
            <Icon name="plus" /> {t`Organise`}
          </ButtonLink>
        }
      >
        {t`Join one, follow one live, or organise your own.`}
      </PageHeading>
      <PagedList pages={unfinished} empty={t`No tournament is planned. Yours could be the next.`}>
        {(all) => (
          <>
            <Group title={t`Under way`} of={all.filter(({ status }) => status === 'running')} />
            <Group title={t`Coming up`} of={all.filter(({ status }) => status === 'scheduled')} />
          </>
        )}
      </PagedList>
      {unfinished.data && !past.isPending && past.data?.length !== 0 && (
        <Section title={t({ message: 'Past', context: 'tournaments' })}>
          <PagedList pages={past} empty={null}>
            {(all) => <TournamentRows tournaments={all} />}
          </PagedList>
        </Section>
      )}
    </Page>
  );
}
