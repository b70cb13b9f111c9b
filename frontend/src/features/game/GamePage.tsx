import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { markedName } from '../../api/format';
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
  useTitle(pending ? t`Waiting for an opponent` : t`Game called off`);
  if (pending) return <WaitingRoom game={game} />;

  const party = { you: game.you, names: { player1: markedName(game.player1), player2: '' } };
  return (
    <Message
      title={t`This game never began`}
      actions={
        <ButtonLink variant="primary" to="/new">
          <Trans>Start a new game</Trans>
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
  // Only at the moment a rematch is agreed, so that reopening an old game does not redirect.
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
