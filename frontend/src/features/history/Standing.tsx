import { otherSeat } from '../../api/seats';
import type { Game, Seat } from '../../api/types';
import { classNames } from '../../ui/classNames';
import styles from './Standing.module.css';

interface Props {
  you: Seat;
  roundWins: Game['roundWins'] | null;
  label: string;
  tone: 'urgent' | 'good' | 'bad' | 'plain';
}

/** The end of a game's row: the rounds won, the user's first, and a word on how things stand. */
export function Standing({ you, roundWins, label, tone }: Props) {
  return (
    <span className={styles.standing}>
      {roundWins && (
        <span className={styles.score} title="Rounds won: yours, then theirs">
          {roundWins[you]}–{roundWins[otherSeat(you)]}
        </span>
      )}
      <span className={classNames(styles.label, styles[tone])}>{label}</span>
    </span>
  );
}
