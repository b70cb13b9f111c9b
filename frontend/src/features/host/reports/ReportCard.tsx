import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { Card } from '../../../ui/Card';
import { InlineError } from '../../../ui/InlineError';
import { RelativeTime } from '../../../ui/RelativeTime';
import styles from '../Host.module.css';
import { memberQuery } from '../hostApi';
import { MemberName } from '../MemberName';
import { NotLoaded } from '../NotLoaded';
import { ClearShareButton } from '../people/ClearShareButton';
import { MeasureButtons } from '../people/MeasureButtons';
import { standingOf } from '../people/standing';
import { Evidence } from './Evidence';
import { useCloseReport, type Report } from './reportApi';

function Measures({ report: { reported, shareCode } }: { report: Report }) {
  // Clearing the username changes the query's key, which must not unmount the buttons.
  const member = useQuery({ ...memberQuery(reported.username), placeholderData: keepPreviousData });
  if (member.isPending) return null;
  if (!member.data) return <NotLoaded query={member} />;
  const standing = standingOf(member.data).join(' · ');
  return (
    <>
      <MeasureButtons member={member.data}>
        {shareCode && <ClearShareButton code={shareCode} />}
      </MeasureButtons>
      <p role="status" className={standing ? 'side-note' : 'visually-hidden'}>
        {standing && t`Their standing: ${standing}`}
      </p>
    </>
  );
}

function Close({ number }: { number: number }) {
  const close = useCloseReport(number);
  return (
    <div className={styles.buttons}>
      <AskFirstButton
        variant="primary"
        label={t`Close report`}
        question={t`Close report ${number}?`}
        consequence={t`It moves to the closed reports, and cannot be opened again. Nobody is told.`}
        busy={close.isPending}
        onConfirm={() => close.mutate()}
      />
      <InlineError error={close.error} />
    </div>
  );
}

export function ReportCard({ report }: { report: Report }) {
  const id = useId();
  const { number, closed } = report;
  const reported = <MemberName user={report.reported} />;
  const reporter = report.reporter ? (
    <MemberName user={report.reporter} />
  ) : (
    <i>{t`Deleted player`}</i>
  );
  const timeAgo = <RelativeTime time={report.createdAt} />;
  return (
    <Card className={styles.stack} aria-labelledby={id}>
      <div>
        <h3 id={id}>
          <Trans>
            Report {number}, about {reported}
          </Trans>
        </h3>
        <p className="side-note">
          <Trans>
            From {reporter}, {timeAgo}
          </Trans>
        </p>
      </div>
      <Evidence report={report} />
      {!closed && !report.reported.deleted && <Measures report={report} />}
      {!closed && <Close number={number} />}
    </Card>
  );
}
