import { isComputersTurn, isOver, isYourTurn, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import type { Game, Position } from '../../../api/types';
import { eitherOf } from '../../../ui/words';
import { pointName } from '../../board/state/names';
import { partyOf } from './party';
import { describeRoundResult, endingReason, endingTitle } from './results';

type Offers = [Game['can'][number], string][];

function offered(can: Game['can'], offers: Offers): string[] {
  return offers.filter(([action]) => can.includes(action)).map(([, words]) => words);
}

export function turnHint(can: Game['can'], selected: Position | null): string {
  if (selected) {
    const choices = offered(can, [
      ['transfer', 'an empty point to move it'],
      ['swap', 'an opposing stone to swap'],
      ['recover', 'your reserve to take it back'],
    ]);
    if (choices.length > 0) return `${pointName(selected)}: pick ${eitherOf.format(choices)}.`;
  }
  const choices = offered(can, [
    ['cast', 'a point to cast'],
    ['transfer', 'a stone to move'],
    ['reveal', 'a hidden tile to reveal'],
  ]);
  return choices.length > 0
    ? `Your turn. Pick ${eitherOf.format(choices)}.`
    : 'Your turn. All you can do is end the round.';
}

/** How the game stands, in a sentence or two. */
export function describeStatus(game: StartedGame): string {
  const party = partyOf(game);
  const { scoring, currentTurnPlayer } = game.round;
  if (isOver(game)) return `${endingTitle(game, party)}. ${endingReason(game, party)}`;
  if (scoring) return describeRoundResult(scoring, party);
  if (isYourTurn(game)) return 'Your turn.';
  if (game.you && isComputersTurn(game)) return 'The computer is thinking…';
  return game.you
    ? `Waiting for ${party.names[otherSeat(game.you)]} to move.`
    : `You are watching. ${party.names[currentTurnPlayer]} is to move.`;
}
