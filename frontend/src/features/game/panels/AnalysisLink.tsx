import { t } from '@lingui/core/macro';
import { COSTLIEST_TURN, replayPath, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { ButtonLink } from '../../../ui/Button';
import styles from './Headline.module.css';

/** Links to the round's replay. Hidden while a player who left could miss a deadline. */
export function AnalysisLink({ game }: { game: StartedGame }) {
  const { id, round, you, timeControl, deadlineAt } = game;
  if (!round.lastMove || (you && timeControl && deadlineAt)) return null;
  const path = `${replayPath(id, round.roundNumber)}?analysis=1`;
  const lost = you !== null && round.scoring?.winner === otherSeat(you);
  return (
    <ButtonLink className={styles.wide} to={lost ? `${path}&turn=${COSTLIEST_TURN}` : path}>
      {lost ? t`Find your costliest move` : t`Replay and analyse this round`}
    </ButtonLink>
  );
}
