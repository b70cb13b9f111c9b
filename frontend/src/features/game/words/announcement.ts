import { t } from '@lingui/core/macro';
import { isOver, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { joinSentences } from '../../../ui/words';
import { sceneOf } from '../../board/state/scene';
import { describeStatus } from './hint';
import { describeMove } from './moves';
import { partyOf } from './party';
import { describeRoundResult } from './results';

export function isRematchOffered({ you, rematchRequests }: StartedGame): boolean {
  return you !== null && rematchRequests[otherSeat(you)] && !rematchRequests[you];
}

/** What a screen reader says when the game changes: what just happened, then how it stands. */
export function announcement(game: StartedGame): string {
  const party = partyOf(game);
  const { lastMove, roundNumber, scoring } = game.round;
  if (game.you && isRematchOffered(game)) {
    const name = party.names[otherSeat(game.you)];
    return t`${name} offers a rematch.`;
  }
  if (isOver(game) && game.endReason !== 'targetReached') return describeStatus(game);

  const { racks } = sceneOf(game.round, game.player1Color);
  return joinSentences([
    lastMove ? describeMove(lastMove, racks, party) : t`Round ${roundNumber} begins.`,
    ...(isOver(game) && scoring ? [describeRoundResult(scoring, party)] : []),
    describeStatus(game),
  ]);
}
