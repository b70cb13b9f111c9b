import { usePresence } from '../../../api/presence';
import { useConnection } from '../../../api/socket';
import type { Seat } from '../../../api/types';
import type { BoardInput } from '../../board/input/useBoardInput';
import type { Scene } from '../../board/state/scene';
import { Clock } from '../clock/Clock';
import { isReady, type StartedGame } from '../startedGame';
import styles from './LivePlayerCard.module.css';
import { PlayerCard } from './PlayerCard';

interface Props {
  game: StartedGame;
  seat: Seat;
  scene: Scene;
  input: BoardInput;
  /** While the scoring is being told, the round's win is kept off the card. */
  resultTold: boolean;
}

function Presence({ userId }: { userId: string }) {
  const online = usePresence(userId);
  const connected = useConnection() === 'online';
  if (online === undefined || !connected) return null;
  return (
    <span className={styles.presence} data-online={online}>
      {online ? 'online' : 'away'}
    </span>
  );
}

export function LivePlayerCard({ game, seat, scene, input, resultTold }: Props) {
  const yours = seat === game.you;
  const untoldWins = !resultTold && game.round.scoring?.winner === seat ? 1 : 0;
  return (
    <PlayerCard
      user={game[seat]}
      seat={seat}
      scene={scene}
      toMove={game.status === 'active' && game.round.currentTurnPlayer === seat}
      status={
        <>
          {isReady(game, seat) && <b>ready · </b>}
          {yours ? 'you' : <Presence userId={game[seat].id} />}
        </>
      }
      clock={<Clock game={game} seat={seat} />}
      score={{ wins: game.roundWins[seat] - untoldWins, winCondition: game.winCondition }}
      input={yours ? input : undefined}
    />
  );
}
