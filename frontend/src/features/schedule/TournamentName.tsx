import styles from './Schedule.module.css';

/** An organiser's own text, which may be in any script or be one long word. */
export function TournamentName({ name }: { name: string }) {
  return (
    <bdi className={styles.name} translate="no">
      {name}
    </bdi>
  );
}
