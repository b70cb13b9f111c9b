import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../../api/client';
import { PUZZLES_KEY } from '../../api/puzzles';
import { queryClient } from '../../api/queryClient';
import { ensureIdentity } from '../../api/session';
import { useAccess } from '../../api/site';
import type { ActionRequest, Attempt, Puzzle } from '../../api/types';
import { useTimeout } from '../../ui/useTimeout';

/** Long enough to see what your own move did before the reply follows. */
const REPLY_PAUSE_MS = 800;

/** The solver's actions, and what the server made of them. */
interface Step extends Pick<Attempt, 'status' | 'game' | 'movesLeft' | 'line'> {
  actions: ActionRequest[];
}

export type Solving = ReturnType<typeof useAttempt>;

function attempt(number: number, body: { actions: ActionRequest[]; hint?: boolean }) {
  return unwrap(api.POST('/puzzles/{number}/attempts', { params: { path: { number } }, body }));
}

/** One try at a puzzle. The server keeps nothing of it, so each request has all its actions. */
export function useAttempt({ number, game, moves }: Puzzle) {
  const { guests } = useAccess();
  const [step, setStep] = useState<Step | null>(null);
  const [coming, setComing] = useState<Step | null>(null);
  const start: Step = { actions: [], status: 'playing', game, movesLeft: moves, line: [] };
  const shown = step ?? start;
  const hint = useMutation({
    mutationFn: () => attempt(number, { actions: shown.actions, hint: true }),
  });

  function show(next: Step | null) {
    setStep(next);
    setComing(null);
    hint.reset();
  }
  useTimeout(() => show(coming), coming && REPLY_PAUSE_MS);

  async function play(action: ActionRequest) {
    // Where there are no guests, a visitor can still solve it, unrecorded.
    if (guests) await ensureIdentity();
    const actions = [...shown.actions, action];
    const next = { ...(await attempt(number, { actions })), actions };
    if (next.status === 'solved') void queryClient.invalidateQueries({ queryKey: PUZZLES_KEY });
    if (action.type === 'endRound') show(next);
    else setComing(next);
  }

  const { round } = shown.game;
  if (!round) throw new Error('A puzzle came without its round');
  return {
    ...shown,
    game: { ...shown.game, round },
    awaitingReply: coming !== null,
    hint,
    play,
    restart: () => show(null),
  };
}
