import { isComputersTurn, isReady, type StartedGame } from '../../../api/games';
import { usePresence } from '../../../api/presence';
import { useConnection } from '../../../api/socket';
import type { Seat } from '../../../api/types';
import { hasRating } from '../../../api/users';
import type { BoardInput } from '../../board/input/useBoardInput';
import type { Scene } from '../../board/state/scene';
import { Clock } from '../clock/Clock';
import styles from './LivePlayerCard.module.css';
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

function Presence({ userId }: { userId: string }) {
  const online = usePresence(userId);
  const connected = useConnection() === 'online';
  if (online === undefined || !connected) return null;
  return (
    <span className={styles.presence} data-online={online}>
      <span>{online ? 'online' : 'away'}</span>
    </span>
  );
}

function Standing({ game, seat }: Pick<Props, 'game' | 'seat'>) {
  const user = game[seat];
  if (isReady(game, seat)) return <b>ready</b>;
  if (seat === game.you) return <span>you</span>;
  if (user.computer)
    return <span>{isComputersTurn(game) ? <Thinking /> : game.computerLevel}</span>;
  return user.deleted ? null : <Presence userId={user.id} />;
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
