import { useEffect, useEffectEvent } from 'react';

/** Calls back after a delay, unless that is null. A new delay or `subject` starts the wait again. */
export function useTimeout(onElapsed: () => void, delayMs: number | null, subject?: unknown): void {
  const elapse = useEffectEvent(onElapsed);
  useEffect(() => {
    if (delayMs === null) return;
    const timer = setTimeout(elapse, delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, subject]);
}
