import { formatSettings } from '../../../api/format';
import { Button } from '../../../ui/Button';
import type { Commands } from '../play/useCommands';
import type { Play } from '../play/usePlay';
import type { ScoringShow } from '../scoring/useScoringShow';
import { isOver, type StartedGame } from '../startedGame';
import { BetweenRounds } from './BetweenRounds';
import { GameOver } from './GameOver';
import { Headline } from './Headline';

interface Props {
  game: StartedGame;
  play: Play;
  show: ScoringShow;
  commands: Commands;
}

/** The headline and main buttons for whichever phase the game is in. */
export function NextSteps({ game, play, show, commands }: Props) {
  const title = `Round ${game.round.roundNumber}`;
  if (!show.finished) {
    return (
      <Headline title={title} detail={formatSettings(game)}>
        <Button onClick={show.skip}>Skip to the result</Button>
      </Headline>
    );
  }
  if (isOver(game)) return <GameOver game={game} commands={commands} />;
  if (game.status === 'betweenRounds') return <BetweenRounds game={game} commands={commands} />;
  return (
    <Headline title={title} detail={formatSettings(game)}>
      {game.you && (
        // Not `onClick`, which a disabled button drops: the hint line should say why it is.
        <Button
          aria-disabled={play.blocked !== null}
          onClickCapture={() => play.choose({ type: 'endRound' })}
        >
          End the round…
        </Button>
      )}
    </Headline>
  );
}
