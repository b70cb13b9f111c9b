import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Move } from '../../../api/types';
import { Panel } from '../../../ui/Panel';
import { StoneIcon } from '../../board/drawing/icons';
import type { Scene } from '../../board/state/scene';
import { moveLabel } from '../words/moves';
import { playerLabel, type Party } from '../words/party';
import styles from './MoveList.module.css';

interface Props {
  moves: Move[];
  scene: Scene;
  party: Party;
  /** The turn of the move that is on the board. */
  current: number;
  /** Makes each move a link, which replaces the current history entry. */
  linkTo?: (move: Move) => string;
  /** What to show at the end of a move's row. */
  markOf?: (move: Move) => ReactNode;
  /** Shown while there are no moves. */
  children: ReactNode;
}

export function MoveRows({ moves, scene, party, current, linkTo, markOf, children }: Props) {
  const list = useRef<HTMLOListElement>(null);

  // Not `scrollIntoView`, which on a phone would also pull the page away from the board.
  useEffect(() => {
    const rows = list.current;
    if (!rows) return;
    // Fires at once, and again when the list is resized or its tab is shown.
    const observer = new ResizeObserver(() => {
      const row = rows.querySelector<HTMLElement>('[aria-current]');
      rows.scrollTo({ top: row ? row.offsetTop - rows.clientHeight / 2 : 0 });
    });
    observer.observe(rows);
    return () => observer.disconnect();
  }, [current, moves.length]);

  if (moves.length === 0) return <p className={styles.empty}>{children}</p>;
  return (
    <ol ref={list} className={styles.moves} tabIndex={linkTo ? undefined : 0}>
      {moves.map((move) => {
        const words = (
          <>
            <span className={styles.turn}>{move.turnNumber}</span>
            <StoneIcon color={scene.colors[move.player]} />
            <span className="visually-hidden"> {playerLabel(party, move.player)} </span>
            {moveLabel(move, scene.racks)}
          </>
        );
        return (
          <li key={move.turnNumber} aria-current={move.turnNumber === current || undefined}>
            {linkTo ? (
              <Link to={linkTo(move)} replace className={styles.move}>
                {words}
              </Link>
            ) : (
              <span className={styles.move}>{words}</span>
            )}
            {markOf?.(move)}
          </li>
        );
      })}
    </ol>
  );
}

export function MovesPanel({ aside, children }: { aside?: ReactNode; children: ReactNode }) {
  return (
    <Panel title={t`Moves`} aside={aside} className={styles.panel}>
      {children}
    </Panel>
  );
}

export function MoveList({ aside, ...rows }: Props & { aside?: ReactNode }) {
  return (
    <MovesPanel aside={aside}>
      <MoveRows {...rows} />
    </MovesPanel>
  );
}
