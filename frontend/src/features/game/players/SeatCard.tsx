import type { ReactNode } from 'react';
import type { Seat, WinCondition } from '../../../api/types';
import { StoneIcon } from '../../board/drawing/icons';
import type { BoardInput } from '../../board/input/useBoardInput';
import type { Scene } from '../../board/state/scene';
import { reserveOf, stoneCount } from '../../board/state/stones';
import { RoundWins } from './RoundWins';
import styles from './SeatCard.module.css';

export interface SeatProps {
  seat: Seat;
  scene: Scene;
  toMove: boolean;
  status: ReactNode;
  clock?: ReactNode;
  score?: { wins: number; winCondition: WinCondition };
  /** Given for the viewer's own card, the whole of which then stands for their reserve. */
  input?: BoardInput | undefined;
}

interface Props extends SeatProps {
  /** Who sits here, for a screen reader, and as it is drawn. */
  name: string;
  children: ReactNode;
}

export function SeatCard(props: Props) {
  const { name, children, seat, scene, toMove, status, clock, score, input } = props;
  const color = scene.colors[seat];
  const inReserve = reserveOf(scene.boardState, seat).length;
  const reserveProps = input?.targetProps({ kind: 'reserve' });
  const recovering = reserveProps?.['data-offers'] === 'recover';

  return (
    <section
      className={styles.card}
      aria-label={`${name}, ${color}`}
      data-color={color}
      data-to-move={toMove}
    >
      <div className={styles.top}>
        <span className={styles.name}>{children}</span>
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
