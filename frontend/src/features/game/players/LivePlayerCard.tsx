import { isComputersTurn, isReady, type StartedGame } from '../../../api/games';
import type { Seat } from '../../../api/types';
import { hasRating } from '../../../api/users';
import { Presence } from '../../../ui/Presence';
import type { BoardInput } from '../../board/input/useBoardInput';
import type { Scene } from '../../board/state/scene';
import { Clock } from '../clock/Clock';
import { PlayerCard } from './PlayerCard';
import { RatingNote } from './RatingNote';
import { Thinking } from './Thinking';

interface Props {
  game: StartedGame;
  seat: Seat;
  scene: Scene;
  input: BoardInput | undefined;
  /** While the scoring is being told, the round's win and a new rating are kept off the card. */
  resultTold: boolean;
}

function Standing({ game, seat }: Pick<Props, 'game' | 'seat'>) {
  const user = game[seat];
  if (isReady(game, seat)) return <b>ready</b>;
  if (seat === game.you) return <span>you</span>;
  if (user.computer)
    return <span>{isComputersTurn(game) ? <Thinking /> : game.computerLevel}</span>;
  return <Presence user={user} />;
}

export function LivePlayerCard({ game, seat, scene, input, resultTold }: Props) {
  const yours = seat === game.you;
  const untoldWins = !resultTold && game.round.scoring?.winner === seat ? 1 : 0;
  const ratingShown = hasRating(game[seat]) && (resultTold || !game.ratingChange);
  return (
    <PlayerCard
      user={game[seat]}
      seat={seat}
      scene={scene}
      toMove={game.status === 'active' && game.round.currentTurnPlayer === seat}
      status={
        <>
          {ratingShown && <RatingNote game={game} seat={seat} />}
          <Standing game={game} seat={seat} />
        </>
      }
      clock={<Clock game={game} seat={seat} />}
      score={{ wins: game.roundWins[seat] - untoldWins, winCondition: game.winCondition }}
      input={yours ? input : undefined}
    />
  );
}
