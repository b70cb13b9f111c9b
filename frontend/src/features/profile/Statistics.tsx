import { formatRating } from '../../api/format';
import type { Profile } from '../../api/types';
import { hasRating } from '../../api/users';
import { formatShare } from './formatShare';
import styles from './Statistics.module.css';

function Figure({ name, value, note }: { name: string; value: string | number; note: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value.toLocaleString('en')}</strong> <small>{note}</small>
      </dd>
    </div>
  );
}

function wins(won: number, played: number): string {
  return played === 0 ? '' : `${won.toLocaleString('en')} won (${formatShare(won, played)})`;
}

export function Statistics({ profile }: { profile: Profile }) {
  const { rating, totalGames, totalGameWins, totalRounds, totalRoundWins, movesPerRound } = profile;
  return (
    <dl className={styles.figures}>
      {hasRating(profile) && (
        <Figure
          name="Rating"
          value={formatRating(rating)}
          note={rating.provisional ? 'provisional' : `deviation ${rating.deviation}`}
        />
      )}
      <Figure name="Games" value={totalGames} note={wins(totalGameWins, totalGames)} />
      <Figure name="Rounds" value={totalRounds} note={wins(totalRoundWins, totalRounds)} />
      <Figure
        name="Moves per round"
        value={movesPerRound?.toFixed(1) ?? '–'}
        note={movesPerRound === null ? '' : 'on average'}
      />
    </dl>
  );
}
