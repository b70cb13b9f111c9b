import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, errorMessage, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import type { Board } from '../../api/types';
import { playSound } from '../../ui/sound';
import { useTimeout } from '../../ui/useTimeout';
import { markToPlay, whyNoMove, type Mark } from './boardText';

const REFUSAL_SHOWN_MS = 5000;

async function sendMove({ id, ...body }: { id: string; position: number; mark: Mark }) {
  await ensureIdentity();
  return unwrap(api.POST('/tictactoe/boards/{id}/moves', { params: { path: { id } }, body }));
}

export function useBoardActions(board: Board) {
  const [refusal, setRefusal] = useState<{ text: string } | null>(null);
  useTimeout(() => setRefusal(null), refusal && REFUSAL_SHOWN_MS, refusal);

  const reporting = {
    onMutate: () => setRefusal(null),
    onError: (error: unknown) => setRefusal({ text: errorMessage(error) }),
  };
  const thisBoard = { params: { path: { id: board.id } } };
  const move = useMutation({ mutationFn: sendMove, ...reporting });
  const reset = useMutation({
    mutationFn: () => unwrap(api.POST('/tictactoe/boards/{id}/reset', thisBoard)),
    ...reporting,
  });
  const remove = useMutation({
    mutationFn: () => unwrap(api.DELETE('/tictactoe/boards/{id}', thisBoard)),
    ...reporting,
  });

  // The mark shows from the click until the wall's next frame has it, or the server refuses it.
  const sent = move.isError ? undefined : move.variables;
  const pending = sent?.id === board.id && !board.cells[sent.position] ? sent.position : null;

  function play(position: number) {
    if (pending !== null) return;
    const reason = whyNoMove(board, position);
    const mark = markToPlay(board);
    if (reason) setRefusal({ text: reason });
    if (reason || !mark) return;
    playSound('move');
    // Naming the mark keeps someone who lost the race for X from being seated as O unasked.
    move.mutate({ id: board.id, position, mark });
  }

  return { play, pending, reset, remove, refusal: refusal?.text };
}
