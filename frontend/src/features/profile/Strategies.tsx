import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { PROFILES_KEY } from '../../api/profile';
import { Card } from '../../ui/Card';
import { Pending } from '../../ui/Pending';
import { NoRows } from '../../ui/Rows';
import { formatShare } from './formatShare';
import styles from './Habits.module.css';

const OPENINGS = {
  scout: [msg`Scout`, msg`A reveal in the first two moves`],
  oneLine: [msg`One line`, msg`The first three stones on one own line`],
  shadow: [msg`Shadow`, msg`Follows the opponent onto their lines`],
  spread: [msg`Spread`, msg`Stones here and there`],
} as const;

const ENDINGS = {
  certain: [msg`Certain`, msg`Ended it when the tiles made the win sure`],
  early: [msg`Early`, msg`Ended it within five turns, unsure`],
  judged: [msg`Judged`, msg`Ended it later, unsure`],
  onTime: [msg`On time`, msg`The clock ended it`],
  waited: [msg`Waited`, msg`The opponent ended it`],
} as const;

interface Props<Kind extends string> {
  title: string;
  words: Record<Kind, readonly [name: MessageDescriptor, meaning: MessageDescriptor]>;
  uses: { kind: Kind; rounds: number; won: number }[];
}

function Uses<Kind extends string>({ title, words, uses }: Props<Kind>) {
  if (uses.length === 0) return null;
  return (
    <table className={styles.uses}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t`Rounds`}</th>
          <th scope="col">{t`Won`}</th>
        </tr>
      </thead>
      <tbody>
        {uses.map(({ kind, rounds, won }) => (
          <tr key={kind}>
            <th scope="row">
              {i18n._(words[kind][0])} <small>{i18n._(words[kind][1])}</small>
            </th>
            <td>{rounds}</td>
            <td>{formatShare(won, rounds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How a player likes to open and end a round, and how each way has fared. */
export function Strategies({ username }: { username: string }) {
  const { data, error, refetch } = useQuery({
    queryKey: [...PROFILES_KEY, username, 'strategies'],
    queryFn: () =>
      unwrap(api.GET('/users/{username}/strategies', { params: { path: { username } } })),
  });
  if (!data) return <Pending error={error} onRetry={refetch} />;
  const { rounds, openings, endings } = data;
  if (rounds === 0)
    return (
      <NoRows>
        <Trans>No scored rounds yet.</Trans>
      </NoRows>
    );
  return (
    <Card className={styles.card}>
      <Uses title={t`Opening`} words={OPENINGS} uses={openings} />
      <Uses title={t`Ending`} words={ENDINGS} uses={endings} />
      <small>
        <Plural
          value={rounds}
          one="From the one scored round."
          other="From the latest # scored rounds."
        />
      </small>
    </Card>
  );
}
