import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useOpenReportCount } from '../../../api/reports';
import { useSite } from '../../../api/site';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import { useChange } from '../../../ui/useChange';
import { useTitle } from '../../../ui/useTitle';
import styles from '../Host.module.css';
import { useReports } from './reportApi';
import { ReportCard } from './ReportCard';

function NothingOpen() {
  const unnamed = useSite().data?.name === null;
  if (!unnamed) return t`No reports wait for you.`;
  return (
    <Trans>
      No reports wait for you. New here?{' '}
      <Link to="/host/site">Name the site and invite people</Link>.
    </Trans>
  );
}

export function Reports() {
  useTitle(t`Reports`);
  const closed = useSearchParams()[0].has('closed');
  const reports = useReports(closed ? 'closed' : 'open');
  const list = useRef<HTMLDivElement>(null);

  // The count is kept fresh on every screen, and the list follows it.
  useChange(useOpenReportCount(), () => void reports.refetch({ cancelRefetch: false }));
  // A report that is dealt with takes the focused button with it.
  useChange(reports.data?.length, (now, before) => {
    if (now < before && document.activeElement === document.body)
      list.current?.focus({ preventScroll: true });
  });

  return (
    <Section title={closed ? t`Closed reports` : t`Open reports`}>
      <div ref={list} tabIndex={-1} className={styles.stack}>
        <PagedList
          pages={reports}
          empty={closed ? t`No report has been closed yet.` : <NothingOpen />}
        >
          {(items) => (
            <ul className={styles.stack}>
              {items.map((report) => (
                <li key={report.number}>
                  <ReportCard report={report} />
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </div>
      <p>
        <Link to={closed ? '/host' : '/host?closed'}>
          {closed ? t`Back to the open reports` : t`See the closed reports`}
        </Link>
      </p>
    </Section>
  );
}
