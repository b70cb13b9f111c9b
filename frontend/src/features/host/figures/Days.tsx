import { t } from '@lingui/core/macro';
import styles from './Days.module.css';
import { DayChart } from './DayChart';
import { allSeries, formatDay, type Day } from './series';

/** A chart for each figure, and the same numbers as a table. */
export function Days({ days }: { days: Day[] }) {
  const series = allSeries();
  return (
    <>
      <div className={styles.charts}>
        {series.map((one) => (
          <DayChart key={one.field} series={one} days={days} />
        ))}
      </div>
      <p className="side-note">
        {t`Days are those of UTC. A player counts on a day when they started a game, and a wait when it ended in a pairing.`}
      </p>
      <details className={styles.numbers}>
        <summary>{t`Show as a table`}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Day`}</th>
              {series.map(({ field, name }) => (
                <th key={field} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map((day) => (
              <tr key={day.day}>
                <th scope="row">{formatDay(day)}</th>
                {series.map(({ field, format }) => {
                  const value = day[field];
                  return <td key={field}>{value === null ? '–' : format(value)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
