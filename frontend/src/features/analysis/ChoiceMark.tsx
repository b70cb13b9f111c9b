import { otherSeat } from '../../api/seats';
import type { ActionRequest, Seat } from '../../api/types';
import { frame, pointSpot, tileSpot, translate, type Spot } from '../board/drawing/geometry';
import { boardSize, type Scene } from '../board/state/scene';
import styles from './ChoiceMark.module.css';
import { describeChoice } from './words';

const BRACKETS = 'M-27 -15V-27H-15M15 -27H27V-15M27 15V27H15M-15 27H-27V15';
const CLEAR_OF_STONE = 26;
/** A point's percentage hangs below it, and is drawn over the arrow. */
const CLEAR_OF_FIGURE = 42;

/** The places that a player would point at, in order. */
function spotsOf(choice: ActionRequest, mover: Seat): Spot[] {
  switch (choice.type) {
    case 'cast':
      return [pointSpot(choice.position)];
    case 'transfer':
      return [choice.fromPosition, choice.toPosition].map(pointSpot);
    case 'recover':
      return [pointSpot(choice.fromPosition)];
    case 'reveal':
      return [tileSpot(otherSeat(mover), choice.sightLineIndex)];
    case 'swap':
      return [choice.ownStonePosition, choice.opponentStonePosition].map(pointSpot);
    case 'endRound':
      return [];
  }
}

/** A line with an outline, so that it shows over wood, stones and tiles alike. */
function Stroke({ d, transform }: { d: string; transform: string }) {
  return (
    <g transform={transform}>
      <path d={d} className={styles.casing} />
      <path d={d} className={styles.stroke} />
    </g>
  );
}

interface Advice {
  choice: ActionRequest;
  mover: Seat;
}

/** An arrow for a suggested transfer or swap. */
export function ChoiceArrow({ choice, mover }: Advice) {
  const [from, to] = spotsOf(choice, mover);
  if (!from || !to) return null;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const clearance = (drop: number) => (drop > length / 2 ? CLEAR_OF_FIGURE : CLEAR_OF_STONE);
  const tip = length - clearance(from.y - to.y);
  const tail = Math.min(clearance(to.y - from.y), tip - 8);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tailHead = choice.type === 'swap' ? `M${tail} 0m8 -8l-8 8l8 8` : '';
  return (
    <Stroke
      d={`M${tail} 0H${tip}m-8 -8l8 8l-8 8${tailHead}`}
      transform={[translate(from), `rotate(${degrees})`].join(' ')}
    />
  );
}

/** A suggested move, bracketed where it would happen and named in the board's free corner. */
export function ChoiceMark({
  choice,
  mover,
  scene,
  caption,
}: Advice & { scene: Scene; caption: string }) {
  const { x, y, width } = frame(boardSize(scene));
  return (
    <g data-computer-choice>
      {spotsOf(choice, mover).map((spot) => (
        <Stroke key={translate(spot)} d={BRACKETS} transform={translate(spot)} />
      ))}
      <g transform={translate({ x: x + width - 22, y: y + 34 })} className={styles.key}>
        <text className={styles.caption}>{caption} </text>
        <text y={26}>{describeChoice(choice, mover)}</text>
      </g>
    </g>
  );
}
