import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { formatRating } from '../../api/format';
import type { Profile } from '../../api/types';
import { hasRating } from '../../api/users';
import { Total, Totals } from '../../ui/Totals';
import { formatShare } from './formatShare';
import styles from './Statistics.module.css';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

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
      <Totals>
        {hasRating(profile) && (
          <Total
            name={t`Rating`}
            value={formatRating(rating)}
            note={rating.provisional ? t`provisional` : t`deviation ${deviation}`}
          />
        )}
        <Total name={t`Games`} value={totalGames} note={wins(totalGameWins, totalGames)} />
        <Total name={t`Rounds`} value={totalRounds} note={wins(totalRoundWins, totalRounds)} />
        <Total
          name={t`Moves per round`}
          value={movesPerRound?.toLocaleString(i18n.locale, ONE_DECIMAL) ?? '–'}
          note={movesPerRound === null ? '' : t`on average`}
        />
      </Totals>
      <p className={styles.scope}>
        <Trans>
          These totals count every game that was won, lost or drawn: rated or not, listed or not,
          and against the computer too.
        </Trans>
      </p>
    </div>
  );
}
