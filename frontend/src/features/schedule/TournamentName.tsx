import styles from './Schedule.module.css';

/** An organiser's own text, in any script and with no promise of a space in it. */
export function TournamentName({ name }: { name: string }) {
  return (
    <bdi className={styles.name} translate="no">
      {name}
    </bdi>
  );
}
