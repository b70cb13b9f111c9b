import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { useFollows } from '../../api/follows';
import { useSession } from '../../api/session';
import { Loading } from '../../ui/Loading';
import { Page, PageHeading, Section } from '../../ui/Page';
import { NoRows } from '../../ui/Rows';
import { useTitle } from '../../ui/useTitle';
import { OnlineBots } from './OnlineBots';
import { PlayerList } from './PlayerList';
import { PlayerSearch } from './PlayerSearch';

function YourPeople() {
  const follows = useFollows();
  const opponents = useQuery({
    queryKey: ['opponents'],
    queryFn: async () => (await unwrap(api.GET('/me/opponents'))).items,
  });
  return (
    <>
      <Section title={t`Following`}>
        <PlayerList
          query={follows}
          watched={50}
          empty={t`Follow a player, and the start page shows you when they are online.`}
        />
      </Section>
      <Section title={t`Recent opponents`}>
        <PlayerList
          query={opponents}
          watched={20}
          empty={t`The people you play will be listed here.`}
        />
      </Section>
    </>
  );
}

export function PlayersPage() {
  useTitle(t`Players`);
  const { user, loading } = useSession();
  return (
    <Page width="medium">
      <PageHeading title={t`Players`}>
        <Trans>Find someone to challenge. Nobody is told whom you follow.</Trans>
      </PageHeading>
      <PlayerSearch />
      <OnlineBots />
      {loading && <Loading />}
      {user && <YourPeople />}
      {!loading && !user && (
        <NoRows>{t`Those whom you follow or play will be listed here.`}</NoRows>
      )}
    </Page>
  );
}
