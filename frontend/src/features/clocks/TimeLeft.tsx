import { t } from '@lingui/core/macro';
import type { Game } from '../../api/types';
import { dateLocale, DAY, formatTimeLeft } from '../../ui/time';
import { useNow } from '../../ui/useNow';
import styles from './TimeLeft.module.css';

/** The server's reminder comes at the same point. */
const LOW_SHARE = 1 / 5;

interface Props {
  game: Pick<Game, 'daysPerMove' | 'deadlineAt'>;
  /** As on a clock's face. */
  short?: boolean;
}

function Remaining({ until, days, short }: { until: string; days: number; short?: boolean }) {
  const left = Math.min(Date.parse(until) - useNow(1000), days * DAY);
  const time = formatTimeLeft(left, 'long');
  const words = t`${time} left`;
  return (
    <time
      className={styles.timeLeft}
      dateTime={until}
      title={new Date(until).toLocaleString(dateLocale())}
      data-low={left < days * DAY * LOW_SHARE}
    >
      {short && <span aria-hidden>{formatTimeLeft(left, 'narrow')}</span>}
      <span className={short ? 'visually-hidden' : undefined}>{words}</span>
    </time>
  );
}

/** How long a slow game waits for its next move or ready. Nothing for any other game. */
export function TimeLeft({ game: { daysPerMove, deadlineAt }, short }: Props) {
  if (!daysPerMove || !deadlineAt) return null;
  return <Remaining until={deadlineAt} days={daysPerMove} short={short} />;
}
