import { plural, t } from '@lingui/core/macro';
import { api, unwrap } from '../../api/client';
import { tournamentPath } from '../../api/games';
import { usePages } from '../../api/pages';
import { Section } from '../../ui/Page';
import { PagedList } from '../../ui/PagedList';
import { RelativeTime } from '../../ui/RelativeTime';
import { Row, Rows } from '../../ui/Rows';
import { TournamentName } from '../schedule/TournamentName';
import { Medal, Prize } from '../tournaments/Prizes';

const PAGE_SIZE = 5;

/** Nothing for the many who have none. */
export function Trophies({ username }: { username: string }) {
  const trophies = usePages(['trophies', username], (cursor) =>
    unwrap(
      api.GET('/users/{username}/trophies', {
        params: { path: { username }, query: { limit: PAGE_SIZE, cursor } },
      }),
    ),
  );
  if (trophies.isPending || trophies.data?.length === 0) return null;
  return (
    <Section title={t`Trophies`}>
      <PagedList pages={trophies} empty={null}>
        {(items) => (
          <Rows>
            {items.map(({ tournamentId, name, place, prize, entrantCount, wonAt }) => (
              <Row
                key={tournamentId}
                to={tournamentPath(tournamentId)}
                picture={<Medal place={place} />}
                title={<TournamentName name={name} />}
                facts={[
                  plural(entrantCount, { one: '# entrant', other: '# entrants' }),
                  <RelativeTime key="when" time={wonAt} />,
                ]}
                note={prize && <Prize text={prize} />}
              />
            ))}
          </Rows>
        )}
      </PagedList>
    </Section>
  );
}
