import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The browser's own variety of the language knows whether its user writes 19:00 or 7:00 PM. */
export function dateLocale(): string {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  return locale.startsWith(i18n.locale) ? locale : i18n.locale;
}

/** "1:05". */
export function formatElapsed(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "2 days 5 hours", or "2d 5h". Rounded down, so that it never promises time that is not there. */
export function formatTimeLeft(ms: number, unitDisplay: 'long' | 'narrow'): string {
  // Intl's narrow units for Japanese are the English letters.
  if (unitDisplay === 'narrow' && i18n.locale === 'ja')
    return formatTimeLeft(ms, 'long').replace(/\s/g, '');
  const left = Math.max(0, ms);
  const amount = (unit: string, size: number, within = Infinity) =>
    new Intl.NumberFormat(i18n.locale, { style: 'unit', unit, unitDisplay }).format(
      Math.floor((left % within) / size),
    );
  if (left < MINUTE) return amount('second', 1000);
  if (left < HOUR) return amount('minute', MINUTE);
  if (left < DAY) return amount('hour', HOUR);
  if (left % DAY < HOUR) return amount('day', DAY);
  return `${amount('day', DAY)} ${amount('hour', HOUR, DAY)}`;
}

/** "in 3 hours" or "2 days ago"; the date, once it is more than a week away. */
export function formatRelative(time: string, now: number): string {
  const ahead = Date.parse(time) - now;
  const distance = Math.abs(ahead);
  if (distance < MINUTE) return ahead > 5000 ? t`in under a minute` : t`just now`;
  const relative = new Intl.RelativeTimeFormat(i18n.locale);
  if (distance < HOUR) return relative.format(Math.round(ahead / MINUTE), 'minute');
  if (distance < 1.5 * DAY) return relative.format(Math.round(ahead / HOUR), 'hour');
  if (distance < 7 * DAY) return relative.format(Math.round(ahead / DAY), 'day');
  return new Intl.DateTimeFormat(i18n.locale, { dateStyle: 'medium' }).format(Date.parse(time));
}
