import { isReady, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { Button } from '../../../ui/Button';
import { Countdown } from '../clock/Clock';
import type { Commands } from '../play/useCommands';
import { nameOf } from '../words/party';
import { AnalysisLink } from './AnalysisLink';
import { Headline } from './Headline';

function whoIsAwaited(game: StartedGame): string {
  if (!game.you) return 'Waiting for the players';
  const opponent = otherSeat(game.you);
  const name = nameOf(game[opponent]);
  if (isReady(game, game.you)) return `Waiting for ${name}`;
  return isReady(game, opponent) ? `${name} is ready` : 'Ready for the next?';
}

function costOfLeaving({ winCondition }: StartedGame): string {
  return winCondition.type === 'firstToN'
    ? `This game is first to ${winCondition.targetWins}, so leaving now loses it, whatever the score.`
    : 'The game ends here, and whoever has won more rounds takes it.';
}

export function BetweenRounds({ game, commands }: { game: StartedGame; commands: Commands }) {
  const ready = game.you !== null && isReady(game, game.you);
  return (
    <Headline
      footer={<AnalysisLink game={game} />}
      title={`Round ${game.round.roundNumber} is over`}
      detail={
        <>
          {whoIsAwaited(game)}
          {game.deadlineAt && (
            <>
              {' · '}
              <Countdown until={game.deadlineAt} />
            </>
          )}
        </>
      }
    >
      {game.you && (
        <Button
          variant="primary"
          busy={commands.busy || ready}
          onClick={() => commands.run('ready')}
        >
          Ready
        </Button>
      )}
      {game.can.includes('decline') && (
        <AskFirstButton
          label="Leave"
          question="Leave the game?"
          consequence={costOfLeaving(game)}
          cancelLabel="Keep playing"
          busy={commands.busy}
          onConfirm={() => commands.run('decline')}
        />
      )}
    </Headline>
  );
}
