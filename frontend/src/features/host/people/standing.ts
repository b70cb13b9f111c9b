import { plural, t } from '@lingui/core/macro';
import type { Member } from '../../../api/types';

/** What sets a user apart, as short facts. */
export function standingOf({ user, host, banned, silenced, offLeaderboard }: Member): string[] {
  return [
    host && t`Host`,
    user.guest && t`Guest`,
    banned && t`Banned`,
    silenced && t`Silenced`,
    offLeaderboard && t`Off the leaderboard`,
  ].filter((fact) => fact !== false);
}

export function activityOf({ online, totalGames, openReports }: Member): string[] {
  return [
    online && t`online`,
    plural(totalGames, { one: '# game', other: '# games' }),
    openReports > 0 && plural(openReports, { one: '# open report', other: '# open reports' }),
  ].filter((fact) => fact !== false);
}
