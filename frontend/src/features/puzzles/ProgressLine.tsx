import { plural, t } from '@lingui/core/macro';
import { usePuzzleProgress } from '../../api/puzzles';
import type { Puzzle } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import styles from './ProgressLine.module.css';

/** The solver's streak and count, and until this puzzle is solved a way past it. */
export function ProgressLine({ puzzle, justSolved }: { puzzle: Puzzle; justSolved: boolean }) {
  const { streak = 0, bestStreak = 0, solved = 0 } = usePuzzleProgress() ?? {};
  const facts = [
    puzzle.solved && !justSolved && t`You have solved this one`,
    streak > 0
      ? plural(streak, { one: '#-day streak', other: '#-day streak' })
      : t`Each day’s puzzle adds to your streak`,
    bestStreak > streak && t`Best streak: ${bestStreak}`,
    solved > 0 && plural(solved, { one: '# puzzle solved', other: '# puzzles solved' }),
  ];
  return (
    <div className={styles.line}>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {!justSolved && puzzle.next !== null && (
        <ButtonLink variant="quiet" size="small" to={`/puzzles/${puzzle.next}`}>
          {puzzle.solved ? t`Next puzzle` : t`Skip this one`}
        </ButtonLink>
      )}
    </div>
  );
}
