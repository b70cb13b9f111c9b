import { t } from '@lingui/core/macro';
import styles from './RulesPage.module.css';

const topics = () => [
  {
    topic: t`Rounds`,
    text: t`Blue opens the first round, and after that you take turns to open. Every round has fresh racks and all the stones back. On its thousandth turn, a round has to be ended.`,
  },
  {
    topic: t`Winning the game`,
    text: t`Either the first to an agreed number of rounds, or to an agreed lead, wins, and leaving early loses; or the game is open-ended, and whoever has won more rounds when one of you leaves takes it.`,
  },
  {
    topic: t`Clocks`,
    text: t`In a timed game you each start every round with a full clock and gain a little with each move. If yours runs out, the round ends as if you had ended it, and you may still win it. Be ready for the next round in time, or you forfeit the game.`,
  },
  {
    topic: t`Slow games`,
    text: t`In a slow game you have 1 to 14 days for each move, and to be ready for each round, so you need never be online together. Miss a deadline and you lose the game. You get one reminder when a fifth of the time is left.`,
  },
  {
    topic: t`Resigning and aborting`,
    text: t`You can resign at any time. Before your first move, and as long as no tile has been revealed, you can abort instead, and nobody wins. A tournament game cannot be aborted.`,
  },
  {
    topic: t`An opponent who stays away`,
    text: t`If they leave a timed game for a minute, or keep you waiting in an untimed one for 7 days, you can claim the win. If a minute passes without their first move, you can call the game off.`,
  },
  {
    topic: t`Ratings`,
    text: t`A rated game needs two accounts, a clock or days per move, a number of rounds or a lead to win by, and the standard board, scoring and pool. An invite or a rematch changes no rating if its loser never played. Of your wins in under 10 moves, only the first in 24 hours raises yours.`,
  },
  {
    topic: t`Sealed racks`,
    text: t`At the deal, the server publishes a fingerprint of each rack. Your browser keeps them, and checks after the round that no tile was changed.`,
  },
  {
    topic: t`By keyboard`,
    text: t`Tab to the board. The arrow keys follow its lines, and a letter or a number jumps to that line. Enter picks, Delete takes the picked stone back, and Esc lets go of it.`,
  },
];

export function FinePrint() {
  return (
    <dl className={styles.finePrint}>
      {topics().map(({ topic, text }) => (
        <div key={topic}>
          <dt>{topic}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
