import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId } from 'react';
import { joinSentences } from '../../ui/words';
import { colorName } from '../board/state/words';
import { RetryButton } from '../game/retry/RetryButton';
import styles from './RetryOffer.module.css';
import type { Replay } from './useReplay';

/** The server's limit: hard would answer a later move only by ending the round. */
const LAST_TURN = 47;

function obstacleTo({ shown }: Replay): string | null {
  if (shown.scoring) return t`The round is over here. Step back to a move.`;
  return shown.turnNumber > LAST_TURN ? t`Only up to move ${LAST_TURN}. Step back.` : null;
}

function describeRetry({ shown, scene }: Replay): string {
  const { currentTurnPlayer, roundNumber } = shown;
  const player = colorName(scene.colors[currentTurnPlayer]);
  return joinSentences([
    t`Take ${player}’s side against the hard computer.`,
    currentTurnPlayer === 'player2' && t`The board is mirrored.`,
    roundNumber % 2 === 0 && t`The colours are exchanged.`,
  ]);
}

export function RetryOffer({ gameId, replay }: { gameId: string; replay: Replay }) {
  const noteId = useId();
  const { roundNumber, turnNumber } = replay.shown;
  const obstacle = obstacleTo(replay);
  return (
    <div className={styles.offer}>
      <RetryButton
        from={{ gameId, roundNumber, turnNumber }}
        size="small"
        aria-disabled={obstacle !== null}
        aria-describedby={noteId}
      >
        <Trans>Try again from here</Trans>
      </RetryButton>
      <small id={noteId}>{obstacle ?? describeRetry(replay)}</small>
    </div>
  );
}
