import { dateLocale, formatRelative } from './time';
import { useNow } from './useNow';

export function RelativeTime({ time }: { time: string }) {
  const now = useNow(30_000);
  return (
    <time dateTime={time} title={new Date(time).toLocaleString(dateLocale())}>
      {formatRelative(time, now)}
    </time>
  );
}
