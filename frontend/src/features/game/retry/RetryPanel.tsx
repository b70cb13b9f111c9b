import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import { replayPath } from '../../../api/games';
import type { Game } from '../../../api/types';
import { Panel } from '../../../ui/Panel';
import styles from '../panels/NotePanel.module.css';

/** Where a game that began in the middle of a round comes from. Nothing for any other game. */
export function RetryPanel({ game: { retryOf } }: { game: Game }) {
  if (!retryOf) return null;
  const { gameId, roundNumber, turnNumber } = retryOf;
  const replay = `${replayPath(gameId, roundNumber)}?turn=${turnNumber}&analysis=1`;
  return (
    <Panel
      title={t`Another try`}
      className={styles.panel}
      aside={<Link to={replay}>{t`Back to the replay`}</Link>}
    >
      <p>
        {t`This is round ${roundNumber} of an earlier game, played again from move ${turnNumber}. The computer’s hidden tiles were dealt afresh. It counts in no totals.`}
      </p>
    </Panel>
  );
}
