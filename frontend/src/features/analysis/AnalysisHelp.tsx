import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import styles from './panels.module.css';

export function AnalysisHelp() {
  return (
    <details className={styles.help}>
      <summary>
        <Trans>How to read the analysis</Trans>
      </summary>
      <p>
        <Trans>
          Each player is judged only by what they could see at the time, so the two chances need not
          add up to 100%. <b>Chance</b> reads the opponent’s moves as well as the tiles.{' '}
          <b>By tiles alone</b> ignores the moves. <b>True score</b> is what ending would really
          have given.
        </Trans>
      </p>
      <p>
        <Trans>
          On the board, a charm is certain to be on one of its <b>outlined</b> points. The{' '}
          <b>shade and figure</b> are a guess from the opponent’s play, which a bluff can fool.{' '}
          <b>Brackets</b> mark the computer’s choice.
        </Trans>
      </p>
      <p>
        <Trans>
          A move’s <b>cost</b> is how far it lowered the chance of winning the round, with strong
          play to follow. Up to three of each player’s costliest are marked. A good move can still
          lose, and a lucky one can still be marked.
        </Trans>
      </p>
      <p>
        <Trans>
          See <Link to="/strategy">how the hard computer plays</Link>.
        </Trans>
      </p>
    </details>
  );
}
