import type { Game, Rating, Round, Seat, User } from './types';

/** A game whose invite was accepted, so that it has two players and a round. */
export type StartedGame = Game & { player2: User; round: Round };

export function hasStarted(game: Game): game is StartedGame {
  return game.player2 !== null && game.round !== null;
}

export function isOver(game: Game): boolean {
  return game.status === 'completed' || game.status === 'abandoned';
}

/** A player's rating as of a game, never a later one. Null if that was not recorded. */
export function ratingThen(game: Game, seat: Seat): Rating | null {
  return (isOver(game) ? game.ratingsAtStart?.[seat] : game[seat]?.rating) ?? null;
}

export function isYourTurn(game: StartedGame): boolean {
  return game.status === 'active' && game.round.currentTurnPlayer === game.you;
}

export function isComputersTurn({ status, computerLevel, round }: StartedGame): boolean {
  return status === 'active' && computerLevel !== null && round.currentTurnPlayer === 'player2';
}

export function isReady(game: Game, seat: Seat): boolean {
  return game.betweenRoundState?.[`${seat}ReadyForNext`] ?? false;
}

/** An id as frames spell it. The server also takes one in capitals, or without its hyphens. */
export function canonicalId(typed: string): string {
  const parts = /^(\w{8})-?(\w{4})-?(\w{4})-?(\w{4})-?(\w{12})$/.exec(
    typed.replace(/^urn:uuid:|[{}]/gi, ''),
  );
  return parts ? parts.slice(1).join('-').toLowerCase() : typed;
}

export function gamePath(gameId: string): string {
  return `/games/${gameId}`;
}

export function tournamentPath(tournamentId: string): string {
  return `/tournaments/${tournamentId}`;
}

/** In a replay's address, it stands for the turn of the viewer's costliest move. */
export const COSTLIEST_TURN = 'costliest';

export function replayPath(gameId: string, roundNumber: number): string {
  return `${gamePath(gameId)}/rounds/${roundNumber}`;
}
