import { useNavigate } from 'react-router';
import type { Game } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { playSound } from '../../ui/sound';
import { useTitle } from '../../ui/useTitle';
import { WaitingRoom } from '../invites/WaitingRoom';
import { GameTable } from './GameTable';
import { hasStarted } from './startedGame';
import { useOnChange } from './useOnChange';
import { WithGame } from './WithGame';
import { endingReason } from './words/results';

function BeforeTheStart({ game }: { game: Game }) {
  const pending = game.status === 'pending';
  useTitle(pending ? 'Waiting for an opponent' : 'Game called off');
  if (pending) return <WaitingRoom game={game} />;

  const party = { you: game.you, names: { player1: game.player1.username, player2: '' } };
  return (
    <Message
      title="This game never began"
      actions={
        <ButtonLink variant="primary" to="/new">
          Start a new game
        </ButtonLink>
      }
    >
      {endingReason(game, party)}
    </Message>
  );
}

function GameScreen({ game }: { game: Game }) {
  const navigate = useNavigate();

  useOnChange(hasStarted(game), () => playSound('start'));
  // Only as it is agreed: coming back to an old game must not bounce its players onward.
  useOnChange(game.rematchGameId, () => {
    if (!game.you || !game.rematchGameId) return;
    playSound('start');
    void navigate(`/games/${game.rematchGameId}`);
  });

  return hasStarted(game) ? <GameTable game={game} /> : <BeforeTheStart game={game} />;
}

export function GamePage() {
  return <WithGame>{(game) => <GameScreen game={game} />}</WithGame>;
}
