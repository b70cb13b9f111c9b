import type { Profile } from '../../api/types';
import { Card } from '../../ui/Card';
import { NoRows } from '../../ui/Rows';
import styles from './ActionUse.module.css';
import { formatShare } from './formatShare';

const ACTIONS = [
  ['cast', 'Cast'],
  ['transfer', 'Transfer'],
  ['recover', 'Recover'],
  ['reveal', 'Reveal'],
  ['swap', 'Swap'],
  ['endRound', 'End round'],
] as const;

/** How often a player takes each action. */
export function ActionUse({ actions }: { actions: Profile['actions'] }) {
  const total = ACTIONS.reduce((sum, [action]) => sum + actions[action], 0);
  if (total === 0) return <NoRows>No moves to go by yet.</NoRows>;
  return (
    <Card>
      <dl className={styles.actions}>
        {ACTIONS.map(([action, name]) => (
          <div key={action}>
            <dt>{name}</dt>
            <dd>
              <span className={styles.track}>
                <span style={{ width: formatShare(actions[action], total) }} />
              </span>
              <strong>{formatShare(actions[action], total)}</strong>{' '}
              <small>
                {actions[action].toLocaleString('en')}
                <span className="visually-hidden"> in all</span>
              </small>
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
