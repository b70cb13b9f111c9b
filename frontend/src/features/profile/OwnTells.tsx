import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { PROFILES_KEY } from '../../api/profile';
import type { Tells } from '../../api/types';
import { Card } from '../../ui/Card';
import { Pending } from '../../ui/Pending';
import { describeTell } from './describeTell';
import styles from './Habits.module.css';

function whyNone({ rounds, roundsNeeded }: Tells): string {
  if (rounds >= roundsNeeded)
    return t`You give nothing away: no habit stands out from blind choice.`;
  return plural(roundsNeeded - rounds, {
    one: 'Play one more round on the standard board to see what your stones give away.',
    other: 'Play # more rounds on the standard board to see what your stones give away.',
  });
}

/** The habits by which an opponent could read the user's rack. */
export function OwnTells() {
  const { data, error, refetch } = useQuery({
    queryKey: [...PROFILES_KEY, 'me', 'tells'],
    queryFn: () => unwrap(api.GET('/me/tells')),
  });
  if (!data) return <Pending error={error} onRetry={refetch} />;
  return (
    <Card className={styles.card}>
      {data.tells.map((tell) => (
        <p key={tell.kind}>{describeTell(tell)}</p>
      ))}
      {data.tells.length === 0 && <p>{whyNone(data)}</p>}
      <small>
        <Trans>Only you can see this.</Trans>
      </small>
    </Card>
  );
}
