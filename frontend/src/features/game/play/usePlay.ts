import { useState } from 'react';
import { errorMessage } from '../../../api/client';
import { request, useConnection } from '../../../api/socket';
import type { Action } from '../../../api/types';
import { playSound } from '../../../ui/sound';
import { useBoardInput } from '../../board/input/useBoardInput';
import { preview } from '../../board/state/preview';
import { sceneOf } from '../../board/state/scene';
import { isOver, isYourTurn, type StartedGame } from '../startedGame';
import { useNotice } from './useNotice';

export type Play = ReturnType<typeof usePlay>;

export type FinalAction = Extract<Action, { type: 'reveal' | 'swap' | 'endRound' }>;

/** An action, tied to the turn for which it was chosen. It lapses when that turn does. */
interface Chosen<Kind> {
  action: Kind;
  turnKey: string;
}

function cannotBeUndone(action: Action): action is FinalAction {
  return action.type === 'reveal' || action.type === 'swap' || action.type === 'endRound';
}

function whyBlocked(game: StartedGame, online: boolean, sending: boolean): string | null {
  if (isOver(game)) return 'The game is over.';
  if (game.status !== 'active') return 'This round is over.';
  if (!online) return 'You are offline. You can move again once the connection is back.';
  if (!isYourTurn(game)) return 'It is not your turn yet.';
  return sending ? 'Your move is on its way.' : null;
}

/** The viewer's own moves: chosen, confirmed, shown at once, and taken back if refused. */
export function usePlay(game: StartedGame) {
  const { roundNumber, turnNumber, status, currentTurnPlayer } = game.round;
  const turnKey = `${roundNumber}/${turnNumber}/${status}`;
  const online = useConnection() === 'online';
  const notice = useNotice(turnKey);
  const [asked, setAsked] = useState<Chosen<FinalAction> | null>(null);
  const [sent, setSent] = useState<Chosen<Action> | null>(null);

  const inFlight = sent?.turnKey === turnKey ? sent.action : null;
  const seat = game.you ?? currentTurnPlayer;
  const committed = sceneOf(game.round, game.player1Color);
  const scene = inFlight ? preview(committed, seat, inFlight) : committed;
  const blocked = whyBlocked(game, online, inFlight !== null);

  function send(action: Action) {
    const move = { action, turnKey };
    setAsked(null);
    setSent(move);
    notice.explain(null);
    playSound('move');
    request({ type: 'move', gameId: game.id, action, roundNumber, turnNumber }).catch(
      (error: unknown) => {
        setSent((latest) => (latest === move ? null : latest));
        notice.report(errorMessage(error));
        playSound('error');
      },
    );
  }

  function choose(action: Action) {
    if (blocked !== null) notice.explain(blocked);
    else if (cannotBeUndone(action)) setAsked({ action, turnKey });
    else send(action);
  }

  const input = useBoardInput({
    situation: { scene, seat, can: game.can, blocked },
    turnKey,
    onAction: choose,
    onExplain: notice.explain,
  });

  return {
    scene,
    input,
    notice,
    online,
    blocked,
    inFlight,
    choose,
    toConfirm: asked?.turnKey === turnKey ? asked.action : null,
    confirm: send,
    cancel: () => setAsked(null),
  };
}
