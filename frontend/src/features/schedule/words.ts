import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { TournamentFormat } from '../../api/types';
import { dateLocale } from '../../ui/time';

const FORMAT_NAMES = {
  knockout: msg`Knockout`,
  roundRobin: msg`Round robin`,
  swiss: msg({ message: 'Swiss', context: 'format of a tournament' }),
  arena: msg`Arena`,
};

export function formatName(format: TournamentFormat): string {
  return i18n._(FORMAT_NAMES[format]);
}

/** "Fri 3 Jan, 19:00", on this device's clocks. */
export function formatStart(time: string, more: Intl.DateTimeFormatOptions = {}): string {
  const date = new Date(time);
  return date.toLocaleString(dateLocale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    ...more,
  });
}
