import type { TimeControl } from '../../../api/types';

const TENTHS_BELOW_MS = 10_000;

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Rounded down, so that a clock never promises time that is not there. */
export function clockText(remainingMs: number): string {
  const ms = Math.max(0, remainingMs);
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (ms < TENTHS_BELOW_MS) return `0:0${seconds}.${Math.floor(ms / 100) % 10}`;
  if (minutes < 60) return `${minutes}:${twoDigits(seconds % 60)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
}

/** Low is an eighth of the starting time, but between ten seconds and a minute. */
export function isLow(remainingMs: number, { startingSeconds }: TimeControl): boolean {
  return remainingMs < 1000 * Math.min(60, Math.max(10, startingSeconds / 8));
}
