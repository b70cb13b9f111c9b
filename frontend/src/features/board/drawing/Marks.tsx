import type { Action, Position } from '../../../api/types';
import { pointName } from '../state/names';
import { pointSpot, tileSpot, translate } from './geometry';
import styles from './Marks.module.css';

function Ring({ at, radius }: { at: Position; radius: number }) {
  return (
    <circle
      r={radius}
      transform={translate(pointSpot(at))}
      className={styles.dots}
      data-last-move={pointName(at)}
    />
  );
}

/** Bowed, so that it stands apart from a line of the lattice that joins the same points. */
function Trail({ from, to }: { from: Position; to: Position }) {
  const a = pointSpot(from);
  const b = pointSpot(to);
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) / 5, y: (a.y + b.y) / 2 - (b.x - a.x) / 5 };
  return <path d={`M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`} className={styles.trail} />;
}

const AROUND_STONE = 33;
const WHERE_IT_WAS = 17;

export function LastMoveMark({ action }: { action: Action }) {
  switch (action.type) {
    case 'cast':
      return <Ring at={action.position} radius={AROUND_STONE} />;
    case 'recover':
      return <Ring at={action.fromPosition} radius={WHERE_IT_WAS} />;
    case 'transfer':
      return (
        <>
          <Trail from={action.fromPosition} to={action.toPosition} />
          <Ring at={action.fromPosition} radius={WHERE_IT_WAS} />
          <Ring at={action.toPosition} radius={AROUND_STONE} />
        </>
      );
    case 'swap':
      return (
        <>
          <Trail from={action.ownStonePosition} to={action.opponentStonePosition} />
          <Trail from={action.opponentStonePosition} to={action.ownStonePosition} />
          <Ring at={action.ownStonePosition} radius={AROUND_STONE} />
          <Ring at={action.opponentStonePosition} radius={AROUND_STONE} />
        </>
      );
    case 'reveal':
      return (
        <rect
          x={-34}
          y={-34}
          width={68}
          height={68}
          rx={18}
          transform={`${translate(tileSpot(action.targetPlayer, action.sightLineIndex))} rotate(45)`}
          className={styles.dots}
        />
      );
    case 'endRound':
      return null;
  }
}

export function SelectionMark({ at }: { at: Position }) {
  return <circle r={33} transform={translate(pointSpot(at))} className={styles.selection} />;
}
