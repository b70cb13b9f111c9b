import { t } from '@lingui/core/macro';
import { otherSeat } from '../../api/seats';
import type { Move, Position, Seat } from '../../api/types';
import { formatPoints, joinSentences } from '../../ui/words';
import { CHARMS } from '../board/state/knowledge';
import { pointName } from '../board/state/names';
import { SEATS, type Scene } from '../board/state/scene';
import { colorName, colorTitle, tileName } from '../board/state/words';

/** A finished round's deal, with both racks face up. */
export type Deal = Pick<Scene, 'racks' | 'colors'>;

type Decisive = Pick<Move, 'action' | 'player' | 'timedOut'>;

function charmAt({ racks }: Deal, { leftIndex, rightIndex }: Position) {
  return CHARMS.find(
    (charm) => racks.player1[leftIndex] === charm && racks.player2[rightIndex] === charm,
  );
}

function placeName(deal: Deal, at: Position): string {
  const [point, found] = [pointName(at), charmAt(deal, at)];
  const charm = found && tileName(found);
  return charm ? t`${point} (${charm})` : point;
}

function describeDeed(turn: number, move: Decisive, deal: Deal, helped: boolean): string {
  const { action, timedOut } = move;
  const player = colorName(deal.colors[move.player]);
  // With a charm at both ends, a move that helps is told by what it took, and else by what it left.
  const endThatMatters = (from: Position, to: Position) => {
    const arrives = charmAt(deal, to) && (helped || !charmAt(deal, from));
    return { arrives, place: placeName(deal, arrives ? to : from) };
  };
  switch (action.type) {
    case 'cast': {
      const place = placeName(deal, action.position);
      return t`On turn ${turn}, ${player} cast a stone on ${place}.`;
    }
    case 'transfer': {
      const { arrives, place } = endThatMatters(action.fromPosition, action.toPosition);
      return arrives
        ? t`On turn ${turn}, ${player} moved a stone to ${place}.`
        : t`On turn ${turn}, ${player} moved a stone off ${place}.`;
    }
    case 'recover': {
      const place = placeName(deal, action.fromPosition);
      return t`On turn ${turn}, ${player} took a stone back from ${place}.`;
    }
    case 'swap': {
      const { arrives, place } = endThatMatters(
        action.ownStonePosition,
        action.opponentStonePosition,
      );
      return arrives
        ? t`On turn ${turn}, ${player} swapped onto ${place}.`
        : t`On turn ${turn}, ${player} swapped away ${place}.`;
    }
    case 'reveal':
      // No other reveal changes the score.
      return t`On turn ${turn}, ${player} revealed a void.`;
    case 'endRound':
      return timedOut
        ? t`On turn ${turn}, ${player} ran out of time.`
        : t`On turn ${turn}, ${player} ended the round.`;
  }
}

/** The move that decided a round, given the true points just after it. */
export function describeTurningPoint(
  turn: number,
  move: Decisive,
  deal: Deal,
  points: Record<Seat, number>,
): string {
  const ahead = SEATS.find((seat) => points[seat] > points[otherSeat(seat)]);
  const first = ahead ?? move.player;
  const leader = colorTitle(deal.colors[first]);
  const [most, fewest] = [formatPoints(points[first]), formatPoints(points[otherSeat(first)])];
  return joinSentences([
    describeDeed(turn, move, deal, ahead === move.player),
    ahead
      ? t`${leader} went ahead for good, ${most} to ${fewest}.`
      : t`It stood at ${most} to ${fewest}, and a tie goes against whoever ends it.`,
  ]);
}
