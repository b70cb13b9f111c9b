import type { Replay } from './useReplay';

/** What the analysis says of the turn on the board, once it is open and has arrived. */
export function analysedTurn({ analysis: query, playback, view }: Replay) {
  const analysis = query?.data;
  const turn = analysis?.turns[playback.turn - 1];
  if (!analysis || !turn) return null;
  const { mover, computerChoice: choice, players, review } = turn;
  // With all tiles shown, the guesses are those of whoever is to move.
  const seat = view === 'all' ? mover : view;
  const best = review && !review.isGood && review.goodMoves[0];
  return {
    analysis,
    turn,
    // With no mover the round has been scored, and there is nothing left to guess.
    guesses: mover && seat ? { seat, outlook: players[seat] } : null,
    advice: mover && choice ? { mover, choice } : null,
    better: mover && best ? { mover, choice: best } : null,
  };
}
