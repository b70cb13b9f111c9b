import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Profile } from '../../api/types';
import { Card } from '../../ui/Card';
import { NoRows } from '../../ui/Rows';
import styles from './ActionUse.module.css';
import { formatShare } from './formatShare';

const ACTIONS = [
  ['cast', msg`Cast`],
  ['transfer', msg`Transfer`],
  ['recover', msg`Recover`],
  ['reveal', msg`Reveal`],
  ['swap', msg`Swap`],
  ['endRound', msg`End round`],
] as const;

function Count({ times }: { times: number }) {
  const count = times.toLocaleString(i18n.locale);
  return (
    <small>
      <Trans>
        {count}
        <span className="visually-hidden"> in all</span>
      </Trans>
    </small>
  );
}

/** How often a player takes each action. */
export function ActionUse({ actions }: { actions: Profile['actions'] }) {
  const total = ACTIONS.reduce((sum, [action]) => sum + actions[action], 0);
  if (total === 0)
    return (
      <NoRows>
        <Trans>No moves to go by yet.</Trans>
      </NoRows>
    );
  return (
    <Card>
      <dl className={styles.actions}>
        {ACTIONS.map(([action, name]) => (
          <div key={action}>
            <dt>{i18n._(name)}</dt>
            <dd>
              <span className={styles.track}>
                <span style={{ width: `${(100 * actions[action]) / total}%` }} />
              </span>
              <strong>{formatShare(actions[action], total)}</strong>{' '}
              <Count times={actions[action]} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
