import { otherSeat } from '../../../api/seats';
import { Button, ButtonLink } from '../../../ui/Button';
import { gamePath } from '../../../ui/useGoToGame';
import type { Commands } from '../play/useCommands';
import type { StartedGame } from '../startedGame';
import { partyOf } from '../words/party';
import { endingReason, endingTitle } from '../words/results';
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
  if (!you || !(rematchRequests[you] || game.can.includes('rematch'))) return null;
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

export function GameOver({ game, commands }: Props) {
  const party = partyOf(game);
  return (
    <Headline title={endingTitle(game, party)} detail={endingReason(game, party)}>
      <Rematch game={game} commands={commands} />
      <ButtonLink to="/">New game</ButtonLink>
    </Headline>
  );
}
