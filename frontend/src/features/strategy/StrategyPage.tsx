import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { ButtonLink } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { Board } from '../board/Board';
import { PictureCard } from '../rules/PictureCard';
import styles from '../rules/RulesPage.module.css';
import { ROUNDS } from './figures';
import { lessons } from './lessons';

export function StrategyPage() {
  useTitle(t`Strategy`);
  const rounds = i18n.number(ROUNDS);
  return (
    <article className={styles.page}>
      <h1>{t`Strategy`}</h1>
      <p className={styles.lead}>
        <Trans>
          Once you know <Link to="/rules">the rules</Link>, borrow the habits of the hard computer.
          The figures come from {rounds} rounds that it played against itself on the standard board.
          The pictures are made-up examples.
        </Trans>
      </p>

      <h2>{t`What hard does`}</h2>
      <div className={styles.actions}>
        {lessons().map(({ name, advice, measured, scene, caption }) => (
          <PictureCard key={name} name={name} picture={<Board scene={scene} />} caption={caption}>
            {advice} {measured}
          </PictureCard>
        ))}
      </div>

      <div className={styles.closing}>
        <ButtonLink to="/puzzles" variant="primary" size="large">
          {t`Try today’s puzzle`}
        </ButtonLink>
      </div>
    </article>
  );
}
