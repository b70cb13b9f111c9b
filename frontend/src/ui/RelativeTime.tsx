import { formatRelative } from './time';
import { useNow } from './useNow';

export function RelativeTime({ time }: { time: string }) {
  const now = useNow(30_000);
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {formatRelative(time, now)}
    </time>
  );
}
