import type { Tournament } from '../../api/types';

/** The one for the start page, out of the unfinished in the order of their starts. */
export function featured(tournaments: Tournament[], hasAccount: boolean): Tournament | undefined {
  const running = tournaments.filter(
    ({ status, you }) => status === 'running' && you !== 'removed',
  );
  const coming = tournaments.filter(({ status }) => status === 'scheduled');
  return (
    running.find(({ you }) => you === 'entered') ??
    running.find(({ you, format, openToEntries, rated }) =>
      you ? format !== 'knockout' : openToEntries && (hasAccount || !rated),
    ) ??
    coming.find(({ official }) => official) ??
    coming[0]
  );
}
