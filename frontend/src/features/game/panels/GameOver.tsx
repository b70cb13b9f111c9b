import { gamePath, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { Button, ButtonLink } from '../../../ui/Button';
import { levelAfter } from '../../computer/levels';
import { PlayComputerButton } from '../../computer/PlayComputerButton';
import type { Commands } from '../play/useCommands';
import { partyOf } from '../words/party';
import { describeRatingChange, endingReason, endingTitle } from '../words/results';
import { AnalysisLink } from './AnalysisLink';
import { Headline } from './Headline';

interface Props {
  game: StartedGame;
  commands: Commands;
}

function Rematch({ game, commands }: Props) {
  const { you, rematchGameId, rematchRequests } = game;
  if (rematchGameId) {
    return (
      <ButtonLink variant="primary" to={gamePath(rematchGameId)}>
        Go to the rematch
      </ButtonLink>
    );
  }
  if (!you || game[otherSeat(you)].deleted) return null;
  if (!(rematchRequests[you] || game.can.includes('rematch'))) return null;
  const invitation = rematchRequests[otherSeat(you)] ? 'Accept the rematch' : 'Rematch';
  return (
    <Button
      variant="primary"
      busy={commands.busy || rematchRequests[you]}
      onClick={() => commands.run('rematch')}
    >
      {rematchRequests[you] ? 'Rematch offered' : invitation}
    </Button>
  );
}

function AnotherGame({ game: { you, winner, computerLevel } }: Pick<Props, 'game'>) {
  if (!you) return <ButtonLink to="/watch">More games</ButtonLink>;
  const harder = winner === you && computerLevel && levelAfter(computerLevel);
  if (!harder) return <ButtonLink to="/">New game</ButtonLink>;
  return <PlayComputerButton level={harder}>Try {harder}</PlayComputerButton>;
}

export function GameOver({ game, commands }: Props) {
  const party = partyOf(game);
  return (
    <Headline
      title={endingTitle(game, party)}
      detail={`${endingReason(game, party)} ${describeRatingChange(game)}`}
      footer={<AnalysisLink game={game} />}
    >
      <Rematch game={game} commands={commands} />
      <AnotherGame game={game} />
    </Headline>
  );
}
