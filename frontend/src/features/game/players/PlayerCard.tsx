import type { ReactNode } from 'react';
import type { Seat, User, WinCondition } from '../../../api/types';
import { PlayerName } from '../../../ui/PlayerName';
import { StoneIcon } from '../../board/drawing/icons';
import type { BoardInput } from '../../board/input/useBoardInput';
import type { Scene } from '../../board/state/scene';
import { reserveOf, stoneCount } from '../../board/state/stones';
import styles from './PlayerCard.module.css';
import { RoundWins } from './RoundWins';

interface Props {
  user: User;
  seat: Seat;
  scene: Scene;
  toMove: boolean;
  status: ReactNode;
  clock: ReactNode;
  score?: { wins: number; winCondition: WinCondition };
  /** Given for the viewer's own card, the whole of which then stands for their reserve. */
  input?: BoardInput | undefined;
}

export function PlayerCard({ user, seat, scene, toMove, status, clock, score, input }: Props) {
  const color = scene.colors[seat];
  const inReserve = reserveOf(scene.boardState, seat).length;
  const reserveProps = input?.targetProps({ kind: 'reserve' });
  const recovering = reserveProps?.['data-offers'] === 'recover';

  return (
    <section
      className={styles.card}
      aria-label={`${user.username}, ${color}`}
      data-color={color}
      data-to-move={toMove}
    >
      <div className={styles.top}>
        <span className={styles.name}>
          <PlayerName user={user} />
        </span>
        {score && <RoundWins {...score} />}
      </div>
      <div className={styles.status}>{recovering ? <b>Take it back</b> : status}</div>
      <div className={styles.reserve} role="img" aria-label={`${inReserve} in reserve`}>
        {Array.from({ length: stoneCount(scene.boardState, seat) }, (_, n) =>
          n < inReserve ? <StoneIcon key={n} color={color} /> : <span key={n} />,
        )}
      </div>
      <div className={styles.clock}>{clock}</div>
      {reserveProps && (
        <button
          type="button"
          className={styles.reserveTarget}
          aria-label="Your reserve"
          {...reserveProps}
        />
      )}
    </section>
  );
}
