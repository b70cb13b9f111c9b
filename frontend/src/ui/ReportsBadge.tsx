import { plural } from '@lingui/core/macro';
import { useOpenReportCount } from '../api/reports';
import { Badge } from './Badge';

export function ReportsBadge() {
  const count = useOpenReportCount();
  return (
    <Badge count={count} meaning={plural(count, { one: 'open report', other: 'open reports' })} />
  );
}
