import { formatPercent } from '../../ui/words';

/** "42%". */
export function formatShare(part: number, whole: number): string {
  return formatPercent(part / whole);
}
