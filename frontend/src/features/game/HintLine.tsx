import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { markedName } from '../../api/format';
import { isYourTurn, type StartedGame } from '../../api/games';
import { Countdown } from '../../ui/Countdown';
import { joinSentences } from '../../ui/words';
import { ClaimAnnouncer, ClaimLine } from './claims/ClaimLine';
import { useClaimNotice } from './claims/useClaimNotice';
import styles from './HintLine.module.css';
import type { Commands } from './play/useCommands';
import type { LivePlay } from './play/useLivePlay';
import { describeDraft, describeStatus, turnHint } from './words/hint';
import { describeMove } from './words/moves';
import { partyOf } from './words/party';

interface Props {
  game: StartedGame;
  play: LivePlay;
  commands: Commands;
  resultTold: boolean;
}

function hintFor({ game, play, resultTold }: Props) {
  const { lastMove, currentTurnPlayer } = game.round;
  if (!resultTold && lastMove) {
    const move = describeMove(lastMove, play.scene.racks, partyOf(game));
    return joinSentences([move, t`Now for the scoring…`]);
  }
  if (game.status !== 'active') return describeStatus(game);
  if (!play.online) {
    return game.timeControl
      ? t`You are offline. Reconnecting… The clock keeps running.`
      : t`You are offline. Reconnecting…`;
  }
  if (play.inFlight && isYourTurn(game)) return t`Sending your move…`;
  if (play.draft) {
    const how = play.aim
      ? t`Tap it again to confirm, or tap another point.`
      : t`Confirm it, or pick another move.`;
    return joinSentences([describeDraft(play.draft), how]);
  }
  if (game.noShowAt && !game.daysPerMove) {
    const name = markedName(game[currentTurnPlayer]);
    const timeLeft = <Countdown until={game.noShowAt} />;
    if (game.tournamentId && isYourTurn(game))
      return <Trans>Your turn. Make a first move within {timeLeft}, or you lose the game.</Trans>;
    return isYourTurn(game) ? (
      <Trans>Your turn. You have {timeLeft} to make a first move.</Trans>
    ) : (
      <Trans>
        {name} has {timeLeft} to make a first move.
      </Trans>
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
  const { game, play, commands, resultTold } = props;
  const refusal = play.notice.text;
  const claim = useClaimNotice(game);

  function line() {
    if (refusal !== null) {
      return (
        <p key="notice" className={styles.notice} role="alert" data-hint data-refusal>
          {refusal}
        </p>
      );
    }
    // The queue's own count-down for a first move runs out sooner than any claim's.
    if (claim && resultTold && play.online && !game.noShowAt)
      return <ClaimLine game={game} notice={claim} commands={commands} />;
    return (
      <p key="hint" className={toneOf(props)} data-hint>
        {hintFor(props)}
      </p>
    );
  }

  return (
    <>
      {line()}
      <ClaimAnnouncer notice={claim} />
    </>
  );
}
