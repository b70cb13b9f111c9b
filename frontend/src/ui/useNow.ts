import { useEffect, useState } from 'react';
import { serverNow } from '../api/serverClock';

/** The server's time, read again at every interval. */
export function useNow(intervalMs: number): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return now;
}
