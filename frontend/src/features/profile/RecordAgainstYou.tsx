import type { Profile } from '../../api/types';
import { Card } from '../../ui/Card';
import { Section } from '../../ui/Page';
import styles from './RecordAgainstYou.module.css';

export function RecordAgainstYou({ profile }: { profile: Profile }) {
  if (!profile.recordAgainstYou) return null;
  // The record is theirs, so their losses are the viewer's wins.
  const { wins, losses, draws } = profile.recordAgainstYou;
  if (wins + losses + draws === 0) return null;
  const counts = { 'You won': losses, Drawn: draws, 'They won': wins };
  return (
    <Section title="Against you">
      <Card>
        <dl className={styles.record}>
          {Object.entries(counts).map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Section>
  );
}
