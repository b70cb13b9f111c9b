import { replayPath, type StartedGame } from '../../../api/games';
import { ButtonLink } from '../../../ui/Button';
import styles from './Headline.module.css';

/** The way from a finished round to its analysis, unless leaving the table could forfeit the game. */
export function AnalysisLink({ game: { id, round, you, deadlineAt } }: { game: StartedGame }) {
  if (!round.lastMove || (you && deadlineAt)) return null;
  return (
    <ButtonLink className={styles.wide} to={`${replayPath(id, round.roundNumber)}?analysis=1`}>
      Replay and analyse this round
    </ButtonLink>
  );
}
