import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { useTimeout } from '../../ui/useTimeout';
import { LESSONS, SCRIPT } from './lessons';
import { practiceQuery } from './practice';

/** Long enough to see what your own move did before brown's follows. */
const REPLY_PAUSE_MS = 1100;

/** The step after the last lesson shows the result. */
function stepIn(params: URLSearchParams): number {
  const step = Number(params.get('step'));
  return Number.isInteger(step) && step >= 1 && step <= LESSONS.length + 1 ? step : 1;
}

/** The position that the learner has reached. The step is in the address, so a reload keeps it. */
export function useProgress() {
  const client = useQueryClient();
  const [params, setParams] = useSearchParams();
  const visit = useLocation().key;
  const [answeredVisit, setAnsweredVisit] = useState<string | null>(null);
  if (answeredVisit !== null && answeredVisit !== visit) setAnsweredVisit(null);

  const step = stepIn(params);
  const answered = answeredVisit === visit;
  const played = 2 * (step - 1);
  const after = (actionCount: number) => practiceQuery(SCRIPT.slice(0, actionCount));
  const position = useQuery({
    ...after(answered ? played + 1 : played),
    placeholderData: keepPreviousData,
  });

  const pause = LESSONS[step - 1]?.reply ? REPLY_PAUSE_MS : 0;
  useTimeout(() => setParams({ step: String(step + 1) }), answered ? pause : null, step);

  async function playAnswer() {
    await client.query(after(played + 1));
    setAnsweredVisit(visit);
  }

  return { position, playAnswer };
}
