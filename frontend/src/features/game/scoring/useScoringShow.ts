import { useEffect, useState } from 'react';
import type { StartedGame } from '../../../api/games';
import { playSound } from '../../../ui/sound';
import { charmsAmong } from '../../board/state/knowledge';

const STEP_MS = 950;

/** With less time than this between rounds, the animation is skipped: it would use most of it. */
const UNHURRIED_SECONDS = 12;

type Scored = Pick<StartedGame, 'round' | 'status' | 'timeControl'>;

export type ScoringShow = ReturnType<typeof useScoringShow>;

function hasTimeForShow({ status, timeControl }: Scored): boolean {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return false;
  if (status !== 'betweenRounds' || !timeControl) return true;
  return timeControl.betweenRoundSeconds >= UNHURRIED_SECONDS;
}

/** Animates a round's scoring step by step, for viewers who saw it in play and are in no hurry. */
export function useScoringShow(game: Scored, hurried = false) {
  const { roundNumber, status, scoring, tiles } = game.round;
  // The racks turn over, each charm is traced, the voids are counted, and then the result.
  const charms = charmsAmong(tiles);
  const voidsStep = charms.length + 1;
  const resultStep = voidsStep + 1;
  const [told, setTold] = useState<{ roundNumber: number; step: number } | null>(null);
  const sawRound = told?.roundNumber === roundNumber;
  if (status === 'active' && !(sawRound && told.step === 0)) setTold({ roundNumber, step: 0 });

  const step = scoring && sawRound && !hurried && hasTimeForShow(game) ? told.step : resultStep;
  const finished = step === resultStep;

  useEffect(() => {
    if (finished) return;
    playSound(step === 0 ? 'reveal' : 'score');
    const timer = setTimeout(() => setTold({ roundNumber, step: step + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [finished, roundNumber, step]);

  return {
    charms: charms.slice(0, step),
    voidsCounted: step >= voidsStep,
    finished,
    skip: () => setTold({ roundNumber, step: resultStep }),
  };
}
