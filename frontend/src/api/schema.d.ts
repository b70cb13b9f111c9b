// Provisional: `npm run generate` replaces this file.
type S = components['schemas'];
type Seat = 'player1' | 'player2';
type Pair<T> = { player1: T; player2: T };
type Json<T> = { content: { 'application/json': T } };
type Page<T> = { items: T[]; nextCursor: string | null };
type Paging = { cursor?: string; limit?: number };
type Op<R, P = undefined, B = undefined, Q = never> = {
  parameters: P extends undefined ? { query?: Q } : { path: P; query?: Q };
  responses: { 200: Json<R>; 400: { content: { 'application/problem+json': S['Problem'] } } };
} & (B extends undefined ? { requestBody?: never } : { requestBody: Json<B> });
type Id = { id: string };
type Auth = { token: string; user: S['Me'] };
type Sacrifice = { stoneId: string; actionType: 'reveal' | 'swap'; revealIndex: number | null; swapIndex: number | null };
type InviteStatus = 'pending' | 'accepted' | 'declined' | 'expired' | 'cancelled';
type Status = 'pending' | 'active' | 'betweenRounds' | 'completed' | 'abandoned';
type FrameId = string | number | null;
export interface paths {
  '/api/v1/auth/session': { get: Op<{ user: S['Me'] | null; expiresAt: string | null }> };
  '/api/v1/auth/guest': { post: Op<Auth> };
  '/api/v1/auth/refresh': { post: Op<Auth> };
  '/api/v1/auth/logout': { post: Op<never> };
  '/api/v1/auth/login': { post: Op<Auth, undefined, { login: string; password: string }> };
  '/api/v1/auth/register': { post: Op<Auth, undefined, { username: string; email: string; password: string; displayName?: string | null }> };
  '/api/v1/site': { get: Op<{ shareUrl: string | null; loopbackOnly: boolean }> };
  '/api/v1/games': {
    get: Op<Page<S['Game']>, undefined, undefined, Paging & { status?: string; player?: string }>;
    post: Op<S['Game'], undefined, { opponent: { type: 'link' } | { type: 'username'; username: string }; timeControl?: S['TimeControl'] | null; winCondition?: S['WinCondition']; color?: S['Color'] | 'random' }>;
  };
  '/api/v1/games/{id}': { get: Op<S['Game'], Id> };
  '/api/v1/games/{id}/moves': { post: Op<S['Game'], Id, { action: S['ActionRequest']; roundNumber?: number; turnNumber?: number }> };
  '/api/v1/games/{id}/ready': { post: Op<S['Game'], Id, { roundNumber?: number }> };
  '/api/v1/games/{id}/decline': { post: Op<S['Game'], Id, { roundNumber?: number }> };
  '/api/v1/games/{id}/resign': { post: Op<S['Game'], Id> };
  '/api/v1/games/{id}/abort': { post: Op<S['Game'], Id> };
  '/api/v1/games/{id}/rematch': { post: Op<S['Game'], Id> };
  '/api/v1/games/{id}/rounds/{n}': { get: Op<S['Round'], Id & { n: number }, undefined, { turn?: number }> };
  '/api/v1/games/{id}/rounds/{n}/moves': { get: Op<Page<S['Move']>, Id & { n: number }, undefined, Paging> };
  '/api/v1/games/{id}/rounds/{n}/turns': { get: Op<Page<S['Round']>, Id & { n: number }, undefined, Paging> };
  '/api/v1/invites/{code}': { get: Op<S['Invite'], { code: string }>; delete: Op<never, { code: string }> };
  '/api/v1/invites/{code}/accept': { post: Op<S['Game'], { code: string }> };
  '/api/v1/invites/{code}/decline': { post: Op<never, { code: string }> };
  '/api/v1/queue': { post: Op<S['QueueEntry']>; get: Op<S['QueueEntry']>; delete: Op<never> };
  '/api/v1/tictactoe/boards': { post: Op<S['Board']> };
  '/api/v1/tictactoe/boards/{id}': { delete: Op<never, Id> };
  '/api/v1/tictactoe/boards/{id}/reset': { post: Op<S['Board'], Id> };
  '/api/v1/tictactoe/boards/{id}/moves': { post: Op<S['Board'], Id, { position: number; mark?: 'X' | 'O' }> };
}
export interface components {
  schemas: {
    Seat: Seat;
    Color: 'blue' | 'brown';
    Charm: 'blueSun' | 'brownSun' | 'flower';
    Tile: S['Charm'] | 'void';
    Position: { leftIndex: number; rightIndex: number };
    User: { id: string; username: string; displayName: string | null; guest: boolean; createdAt: string };
    Me: S['User'] & { email: string | null; inQueue: boolean };
    Problem: { status: number; code: string; detail: string; field: string | null };
    TimeControl: { startingSeconds: number; incrementSeconds: number; betweenRoundSeconds: number };
    WinCondition: { type: 'openEnded' } | { type: 'firstToN'; targetWins: number };
    Action:
      | { type: 'cast'; stoneId: string; position: S['Position'] }
      | { type: 'transfer'; stoneId: string; fromPosition: S['Position']; toPosition: S['Position'] }
      | { type: 'recover'; stoneId: string; fromPosition: S['Position'] }
      | { type: 'reveal'; stoneId: string; targetPlayer: Seat; sightLineIndex: number }
      | { type: 'swap'; stoneId: string; swapIndex: number; ownStoneId: string; opponentStoneId: string; ownStonePosition: S['Position']; opponentStonePosition: S['Position'] }
      | { type: 'endRound' };
    ActionRequest:
      | { type: 'cast'; stoneId?: string; position: S['Position'] }
      | { type: 'transfer'; stoneId?: string; fromPosition: S['Position']; toPosition: S['Position'] }
      | { type: 'recover'; stoneId?: string; fromPosition: S['Position'] }
      | { type: 'reveal'; stoneId?: string; targetPlayer?: Seat; sightLineIndex: number }
      | { type: 'swap'; stoneId?: string; swapIndex?: number; ownStoneId?: string; opponentStoneId?: string; ownStonePosition: S['Position']; opponentStonePosition: S['Position'] }
      | { type: 'endRound' };
    Move: { turnNumber: number; player: Seat; action: S['Action']; timedOut: boolean; timeRemaining: Pair<number> | null; timestamp: string };
    Scoring: { charmLocations: Record<S['Charm'], S['Position']>; capturedCharms: Pair<S['Charm'][]>; revealedVoidsByPlayer: Pair<number>; points: Pair<number>; winner: Seat };
    Round: {
      roundNumber: number; status: 'active' | 'completed'; firstPlayer: Seat; currentTurnPlayer: Seat; turnNumber: number;
      turnStartedAt: string; startedAt: string; endedAt: string | null; endedBy: Seat | null; timeRemaining: Pair<number> | null;
      boardState: { lattice: ({ player: Seat; stoneId: string } | null)[][]; player1Reserve: string[]; player2Reserve: string[]; player1Sacrificed: Sacrifice[]; player2Sacrificed: Sacrifice[] };
      player1SightTiles: (S['Tile'] | null)[]; player2SightTiles: (S['Tile'] | null)[]; revealedSightTiles: Pair<boolean[]>;
      seals: Pair<{ hash: string; salt: string | null }>; lastMove: S['Move'] | null; scoring: S['Scoring'] | null;
    };
    Game: {
      id: string; version: number; status: Status; you: Seat | null; player1: S['User']; player2: S['User'] | null; player1Color: S['Color'];
      roundCount: number; roundWins: Pair<number>; winCondition: S['WinCondition']; timeControl: S['TimeControl'] | null;
      betweenRoundState: { player1ReadyForNext: boolean; player2ReadyForNext: boolean; betweenRoundStartedAt: string } | null;
      deadlineAt: string | null; noShowAt: string | null; winner: Seat | 'draw' | null;
      endReason: 'targetReached' | 'declined' | 'resigned' | 'aborted' | 'noShow' | 'readyTimeout' | 'inviteDeclined' | 'inviteExpired' | 'inviteCancelled' | null;
      rematchGameId: string | null; rematchRequests: Pair<boolean>;
      invite: { inviteCode: string; inviteType: 'link' | 'username'; targetUsername: string | null; status: InviteStatus; expiresAt: string } | null;
      can: (S['Action']['type'] | 'ready' | 'decline' | 'resign' | 'abort' | 'rematch')[];
      createdAt: string; startedAt: string | null; completedAt: string | null; serverTime: string; round: S['Round'] | null;
    };
    Invite: { inviteCode: string; inviteType: 'link' | 'username'; status: InviteStatus; targetUsername: string | null; expiresAt: string; gameId: string; createdBy: S['User']; timeControl: S['TimeControl'] | null; winCondition: S['WinCondition']; player1Color: S['Color'] };
    GameSummary: { id: string; status: Status; you: Seat; color: S['Color']; opponent: S['User'] | null; roundCount: number; roundWins: Pair<number>; winCondition: S['WinCondition']; timeControl: S['TimeControl'] | null; waitingForYou: boolean; createdAt: string };
    QueueEntry: { status: 'waiting' | 'matched'; gameId: string | null; joinedAt: string; expiresAt: string };
    Board: { id: string; place: number; cells: ('X' | 'O' | null)[]; state: 'xTurn' | 'oTurn' | 'won' | 'draw'; winner: 'X' | 'O' | null; winningLine: number[] | null; playerX: S['User'] | null; playerO: S['User'] | null; role: 'playerX' | 'playerO' | 'spectator' | 'unassignedX' | 'unassignedO'; hasMoves: boolean; canMove: boolean; canReset: boolean; canDelete: boolean };
    ClientFrame: { id?: FrameId } & (
      | { type: 'subscribe'; topic: string } | { type: 'unsubscribe'; topic: string } | { type: 'ping' }
      | { type: 'move'; gameId: string; action: S['ActionRequest']; roundNumber?: number; turnNumber?: number }
      | { type: 'ready'; gameId: string; roundNumber?: number });
    ServerFrame:
      | { type: 'game'; game: S['Game'] }
      | { type: 'me'; invites: S['Invite'][]; queue: S['QueueEntry'] | null; games: S['GameSummary'][] }
      | { type: 'tictactoe'; boards: S['Board'][] }
      | { type: 'presence'; userId: string; online: boolean }
      | { type: 'pong'; serverTime: string } | { type: 'ack'; id: string | number }
      | { type: 'error'; id: FrameId; code: string; detail: string; field: string | null; topic: string | null };
  };
}
