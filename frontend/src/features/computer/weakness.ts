import type { ScoringTable } from '../../api/variants';

/** With such points, hard was measured to be no stronger than medium at times. */
export function weakensHard({ revealedVoid = 0, ...charms }: Partial<ScoringTable> = {}): boolean {
  return revealedVoid > 0 || Object.values(charms).some((points) => points <= 0);
}
