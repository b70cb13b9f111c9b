import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatDuration } from '../../../api/format';
import type { SiteFigures } from '../../../api/types';

export type Day = SiteFigures['days'][number];

export interface Series {
  name: string;
  field: Exclude<keyof Day, 'day'>;
  format: (value: number) => string;
}

export function allSeries(): Series[] {
  const format = (count: number) => count.toLocaleString(i18n.locale);
  return [
    { name: t`Players`, field: 'players', format },
    { name: t`Games`, field: 'games', format },
    {
      name: t`Median wait`,
      field: 'medianWaitSeconds',
      format: (seconds) => formatDuration(Math.round(seconds)),
    },
    { name: t`Failed jobs`, field: 'failedJobs', format },
  ];
}

/** The server's days are those of UTC, and must not shift with this device's zone. */
export function formatDay({ day }: Day): string {
  return new Date(day).toLocaleDateString(i18n.locale, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}
