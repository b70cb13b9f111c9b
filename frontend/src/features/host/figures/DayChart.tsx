import { t } from '@lingui/core/macro';
import { Card } from '../../../ui/Card';
import styles from './Days.module.css';
import { formatDay, type Day, type Series } from './series';

const HEIGHT = 60;
const STEP = 10;
const GAP = 2;
/** So that a day with little is not taken for one with nothing. */
const LOWEST_BAR = 2;

/** One bar for each day, on a scale from nothing to the highest. */
export function DayChart({
  series: { name, field, format },
  days,
}: {
  series: Series;
  days: Day[];
}) {
  const most = Math.max(...days.map((day) => day[field] ?? 0));
  const [first, last] = [days[0], days.at(-1)];
  const peak = days.find((day) => day[field] === most);
  if (!first || !last) return null;

  const [highest, peakDay] = [format(most), formatDay(peak ?? last)];
  const today = last[field] === null ? t`none` : format(last[field]);
  return (
    <Card className={styles.chart}>
      <div className={styles.head}>
        <h3>{name}</h3>
        <span className="side-note">{most > 0 ? t`Highest ${highest}` : t`None`}</span>
      </div>
      <svg
        viewBox={`0 0 ${days.length * STEP} ${HEIGHT}`}
        role="img"
        aria-label={
          most > 0
            ? t`${name} by day: highest ${highest} on ${peakDay}, today ${today}`
            : t`${name} by day: none on any`
        }
      >
        {days.map((day, index) => {
          const value = day[field];
          if (!value) return null;
          const height = Math.max(LOWEST_BAR, (HEIGHT * value) / most);
          return (
            <rect
              key={day.day}
              x={index * STEP + GAP / 2}
              y={HEIGHT - height}
              width={STEP - GAP}
              height={height}
              rx={1}
            >
              <title>{[formatDay(day), format(value)].join(': ')}</title>
            </rect>
          );
        })}
      </svg>
      <p className={styles.axis}>
        <span>{formatDay(first)}</span> <span>{t`Today: ${today}`}</span>
      </p>
    </Card>
  );
}
