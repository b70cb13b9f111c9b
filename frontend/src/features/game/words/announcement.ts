import { isOver, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { sceneOf } from '../../board/state/scene';
import { describeStatus } from './hint';
import { describeMove } from './moves';
import { partyOf, subject } from './party';
import { describeRoundResult } from './results';

export function isRematchOffered({ you, rematchRequests }: StartedGame): boolean {
  return you !== null && rematchRequests[otherSeat(you)] && !rematchRequests[you];
}

/** What a screen reader says when the game changes: what just happened, then how it stands. */
export function announcement(game: StartedGame): string {
  const party = partyOf(game);
  const { lastMove, roundNumber, scoring } = game.round;
  if (game.you && isRematchOffered(game)) {
    return `${party.names[otherSeat(game.you)]} offers a rematch.`;
  }
  if (isOver(game) && game.endReason !== 'targetReached') return describeStatus(game);

  const { racks } = sceneOf(game.round, game.player1Color);
  return [
    lastMove
      ? `${subject(party, lastMove.player)} ${describeMove(lastMove, racks)}.`
      : `Round ${roundNumber} begins.`,
    ...(isOver(game) && scoring ? [describeRoundResult(scoring, party)] : []),
    describeStatus(game),
  ].join(' ');
}
