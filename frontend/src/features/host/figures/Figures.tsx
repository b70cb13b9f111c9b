import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import type { SiteFigures } from '../../../api/types';
import { Card } from '../../../ui/Card';
import { Loading } from '../../../ui/Loading';
import { Section } from '../../../ui/Page';
import { Quote } from '../../../ui/Quote';
import { RelativeTime } from '../../../ui/RelativeTime';
import { NoRows, Row, Rows } from '../../../ui/Rows';
import { Total, Totals } from '../../../ui/Totals';
import { useTitle } from '../../../ui/useTitle';
import styles from '../Host.module.css';
import { NotLoaded } from '../NotLoaded';
import { Days } from './Days';

function Backup({ time }: { time: string | null }) {
  const timeAgo = time && <RelativeTime time={time} />;
  return (
    <Card>
      {timeAgo ? (
        <Trans>Last made {timeAgo}.</Trans>
      ) : (
        <Trans>
          None has been made yet. Run <code>sneaky-town backup</code> on the server.
        </Trans>
      )}
    </Card>
  );
}

function FailedJobs({ jobs }: { jobs: SiteFigures['failedJobs'] }) {
  if (jobs.length === 0) return <NoRows>{t`The server has given up on no job.`}</NoRows>;
  return (
    <Rows>
      {jobs.map(({ kind, count, lastError }) => (
        <Row
          key={kind}
          title={<strong>{kind}</strong>}
          facts={[
            plural(count, { one: '# given up', other: '# given up' }),
            lastError && t`The last error:`,
          ]}
          note={
            lastError && (
              <div className={styles.quotes}>
                <Quote text={lastError} />
              </div>
            )
          }
        />
      ))}
    </Rows>
  );
}

export function Figures() {
  useTitle(t`How it is doing`);
  const query = useQuery({
    queryKey: ['figures'],
    queryFn: () => unwrap(api.GET('/host/figures')),
  });
  const figures = query.data;
  if (query.isPending) return <Loading />;
  if (!figures) return <NotLoaded query={query} />;
  return (
    <>
      <Section title={t`How it is doing`}>
        <Totals>
          <Total name={t`Accounts`} value={figures.accounts} />
          <Total name={t`Online now`} value={figures.playersOnline} />
          <Total name={t`Games in play`} value={figures.gamesInPlay} />
          <Total name={t`Open reports`} value={figures.openReports} />
        </Totals>
      </Section>
      <Section title={t`The last 30 days`}>
        <Days days={figures.days} />
      </Section>
      <Section title={t`Backup`}>
        <Backup time={figures.backedUpAt} />
      </Section>
      <Section title={t`Failed jobs`}>
        <FailedJobs jobs={figures.failedJobs} />
      </Section>
    </>
  );
}
