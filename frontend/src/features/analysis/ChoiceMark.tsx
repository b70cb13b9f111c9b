import { otherSeat } from '../../api/seats';
import type { ActionRequest, Seat } from '../../api/types';
import { frame, pointSpot, tileSpot, translate, type Spot } from '../board/drawing/geometry';
import styles from './ChoiceMark.module.css';
import { describeChoice } from './words';

const BRACKETS = 'M-31 -17V-31H-17M17 -31H31V-17M31 17V31H17M-17 31H-31V17';
const CLEAR_OF_STONE = 26;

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

/** A line in a casing, so that it shows over wood, stones and tiles alike. */
function Stroke({ d, transform }: { d: string; transform: string }) {
  return (
    <g transform={transform}>
      <path d={d} className={styles.casing} />
      <path d={d} className={styles.stroke} />
    </g>
  );
}

function Arrow({ from, to, bothWays }: { from: Spot; to: Spot; bothWays: boolean }) {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - CLEAR_OF_STONE;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tailHead = bothWays ? `M${CLEAR_OF_STONE} 0m8 -8l-8 8l8 8` : '';
  return (
    <Stroke
      d={`M${CLEAR_OF_STONE} 0H${tip}m-8 -8l8 8l-8 8${tailHead}`}
      transform={`${translate(from)} rotate(${degrees})`}
    />
  );
}

interface Props {
  choice: ActionRequest;
  mover: Seat;
  boardSize: number;
}

/** The computer's choice, bracketed where it would happen and named in the board's free corner. */
export function ChoiceMark({ choice, mover, boardSize }: Props) {
  const spots = spotsOf(choice, mover);
  const [from, to] = spots;
  const { x, y, width } = frame(boardSize);
  return (
    <g data-computer-choice>
      {spots.map((spot) => (
        <Stroke key={translate(spot)} d={BRACKETS} transform={translate(spot)} />
      ))}
      {from && to && <Arrow from={from} to={to} bothWays={choice.type === 'swap'} />}
      <g transform={translate({ x: x + width - 22, y: y + 34 })} className={styles.key}>
        <text className={styles.caption}>THE COMPUTER WOULD</text>
        <text y={26}>{describeChoice(choice, mover)}</text>
      </g>
    </g>
  );
}
