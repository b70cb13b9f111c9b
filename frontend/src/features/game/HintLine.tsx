import { isYourTurn, type StartedGame } from '../../api/games';
import { Countdown } from './clock/Clock';
import styles from './HintLine.module.css';
import type { LivePlay } from './play/useLivePlay';
import { describeStatus, turnHint } from './words/hint';
import { describeMove } from './words/moves';
import { partyOf, subject } from './words/party';

interface Props {
  game: StartedGame;
  play: LivePlay;
  resultTold: boolean;
}

function hintFor({ game, play, resultTold }: Props) {
  const { lastMove, currentTurnPlayer } = game.round;
  if (!resultTold && lastMove) {
    const ender = subject(partyOf(game), lastMove.player);
    return `${ender} ${describeMove(lastMove, play.scene.racks)}. Now for the scoring…`;
  }
  if (game.status !== 'active') return describeStatus(game);
  if (!play.online) {
    return `You are offline. Reconnecting…${game.timeControl ? ' The clock keeps running.' : ''}`;
  }
  if (play.inFlight && isYourTurn(game)) return 'Sending your move…';
  if (game.noShowAt) {
    const mover = isYourTurn(game)
      ? 'Your turn. You have'
      : `${game[currentTurnPlayer].username} has`;
    return (
      <>
        {mover} <Countdown until={game.noShowAt} /> to make a first move.
      </>
    );
  }
  return isYourTurn(game) ? turnHint(game.can, play.input.selected) : describeStatus(game);
}

function toneOf({ game, play }: Props) {
  if (game.status !== 'active') return styles.result;
  return play.blocked === null ? styles.invitation : undefined;
}

/** The one line over the board: what can be done now, or why something could not. */
export function HintLine(props: Props) {
  const notice = props.play.notice.text;
  return notice === null ? (
    <p key="hint" className={toneOf(props)} data-hint>
      {hintFor(props)}
    </p>
  ) : (
    <p key="notice" className={styles.notice} role="alert" data-hint>
      {notice}
    </p>
  );
}
