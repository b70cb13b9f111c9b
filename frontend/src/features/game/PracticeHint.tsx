import type { ReactNode } from 'react';
import styles from './HintLine.module.css';

interface Props {
  /** Why a move was not taken. It replaces the hint while it lasts. */
  refusal: string | null;
  tone: 'invitation' | 'result';
  refusalTone: 'notice' | 'nudge';
  children: ReactNode;
}

/** The line over the board, in a round that is played against no user. */
export function PracticeHint({ refusal, tone, refusalTone, children }: Props) {
  return (
    <p
      className={styles[refusal ? refusalTone : tone]}
      aria-live="polite"
      data-hint
      data-refusal={refusal ? true : undefined}
    >
      {refusal ?? children}
    </p>
  );
}
