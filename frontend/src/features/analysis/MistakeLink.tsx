import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import type { Mistake } from '../../api/types';
import { formatChance } from './chances';
import styles from './Mistakes.module.css';

export function MistakeSign() {
  return (
    <svg viewBox="0 0 14 14" className={styles.sign} aria-hidden>
      <circle cx={7} cy={7} r={7} />
      <path d="M7 3.4v4.2M7 10.5v.1" />
    </svg>
  );
}

interface Props {
  mistake: Mistake;
  to: string;
  /** Whether the board shows the position in which it was made. */
  current?: boolean;
  /** Beside the move itself, its number would be said twice. */
  bare?: boolean;
}

/** Leads to the position before a costly move, where the better one is drawn. */
export function MistakeLink({ mistake, to, current, bare }: Props) {
  const move = mistake.turnNumber;
  const cost = formatChance(mistake.cost);
  return (
    <Link
      to={to}
      replace
      className={bare ? styles.bare : styles.chip}
      aria-current={current ? 'step' : undefined}
    >
      <MistakeSign />
      <span className={bare ? 'visually-hidden' : undefined}>{t`Move ${move}`}</span> <b>−{cost}</b>
    </Link>
  );
}
