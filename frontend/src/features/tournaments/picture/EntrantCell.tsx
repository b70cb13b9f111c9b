import { t } from '@lingui/core/macro';
import type { TournamentStanding } from '../../../api/types';
import { PlayerName } from '../../../ui/PlayerName';
import styles from './Table.module.css';

interface Props {
  standing: TournamentStanding;
  rating?: boolean;
  /** Their next win in an arena counts double. */
  onStreak?: boolean;
}

/** The head of a table's row: the rank, the player, and whether they are still in. */
export function EntrantCell({
  standing: { rank, user, withdrawn, removed },
  rating,
  onStreak,
}: Props) {
  const out = removed ? t`Removed` : t`Withdrawn`;
  const remark = withdrawn ? out : onStreak && t`Next win counts double`;
  return (
    <th scope="row" className={styles.player}>
      <div>
        <span className={styles.rank}>{rank}</span>{' '}
        <span>
          <PlayerName user={user} rating={rating} link /> {remark && <small>{remark}</small>}
        </span>
      </div>
    </th>
  );
}
