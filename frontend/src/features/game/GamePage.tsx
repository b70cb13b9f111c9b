import { hasStarted } from '../../api/games';
import type { Game } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { playSound } from '../../ui/sound';
import { useChange } from '../../ui/useChange';
import { useGoToGame } from '../../ui/useGoToGame';
import { useTitle } from '../../ui/useTitle';
import { WaitingRoom } from '../invites/WaitingRoom';
import { GameTable } from './GameTable';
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
  const goToGame = useGoToGame();

  useChange(hasStarted(game), () => playSound('start'));
  // Only as it is agreed: coming back to an old game must not bounce its players onward.
  useChange(game.rematchGameId, () => {
    if (!game.you || !game.rematchGameId) return;
    playSound('start');
    goToGame(game.rematchGameId);
  });

  return hasStarted(game) ? <GameTable game={game} /> : <BeforeTheStart game={game} />;
}

export function GamePage() {
  return <WithGame>{(game) => <GameScreen game={game} />}</WithGame>;
}
