import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { formatRating } from '../../api/format';
import type { Profile } from '../../api/types';
import { hasRating } from '../../api/users';
import { formatShare } from './formatShare';
import styles from './Statistics.module.css';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function Figure({ name, value, note }: { name: string; value: string | number; note: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value.toLocaleString(i18n.locale)}</strong> <small>{note}</small>
      </dd>
    </div>
  );
}

function wins(won: number, played: number): string {
  if (played === 0) return '';
  const percentage = formatShare(won, played);
  return plural(won, { one: `# won (${percentage})`, other: `# won (${percentage})` });
}

export function Statistics({ profile }: { profile: Profile }) {
  const { rating, totalGames, totalGameWins, totalRounds, totalRoundWins, movesPerRound } = profile;
  const { deviation } = rating;
  return (
    <div>
      <dl className={styles.figures}>
        {hasRating(profile) && (
          <Figure
            name={t`Rating`}
            value={formatRating(rating)}
            note={rating.provisional ? t`provisional` : t`deviation ${deviation}`}
          />
        )}
        <Figure name={t`Games`} value={totalGames} note={wins(totalGameWins, totalGames)} />
        <Figure name={t`Rounds`} value={totalRounds} note={wins(totalRoundWins, totalRounds)} />
        <Figure
          name={t`Moves per round`}
          value={movesPerRound?.toLocaleString(i18n.locale, ONE_DECIMAL) ?? '–'}
          note={movesPerRound === null ? '' : t`on average`}
        />
      </dl>
      <p className={styles.scope}>
        <Trans>
          These totals count every game that was won, lost or drawn: rated or not, listed or not,
          and against the computer too.
        </Trans>
      </p>
    </div>
  );
}
