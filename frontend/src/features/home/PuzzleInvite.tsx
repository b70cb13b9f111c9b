import { plural, t } from '@lingui/core/macro';
import { usePuzzleProgress } from '../../api/puzzles';
import { LinkCard } from './LinkCard';

export function PuzzleInvite() {
  const { streak = 0, solvedToday = false } = usePuzzleProgress() ?? {};
  const facts = [
    solvedToday ? t`Solved` : t`Find the certain win`,
    streak > 0 && plural(streak, { one: '#-day streak', other: '#-day streak' }),
  ];
  return (
    <LinkCard
      to="/puzzles"
      tile="blueSun"
      title={t`Today’s puzzle`}
      detail={facts.filter(Boolean).join(' · ')}
    />
  );
}
