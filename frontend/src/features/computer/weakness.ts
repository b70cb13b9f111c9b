import type { ScoringTable } from '../../api/variants';

/** Hard met few such tables in training, and is measurably weaker with some, such as Harsh. */
export function weakensHard({ revealedVoid = 0, ...charms }: Partial<ScoringTable> = {}): boolean {
  const { ownSun = Infinity, otherSun = 0 } = charms;
  return (
    revealedVoid > 0 || otherSun > ownSun || Object.values(charms).some((points) => points <= 0)
  );
}
