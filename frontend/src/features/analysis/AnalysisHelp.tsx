import styles from './panels.module.css';

export function AnalysisHelp() {
  return (
    <details className={styles.help}>
      <summary>How to read the analysis</summary>
      <p>
        Each player is judged only by what they could see at the time, so the two chances need not
        add up to 100%. <b>Chance</b> reads the opponent’s moves as well as the tiles.{' '}
        <b>By tiles alone</b> ignores the moves. <b>True score</b> is what ending would really have
        given.
      </p>
      <p>
        On the board, a charm is certain to be on one of its <b>outlined</b> points. The{' '}
        <b>shade and figure</b> are a guess from the opponent’s play, which a bluff can fool.{' '}
        <b>Brackets</b> mark the computer’s choice.
      </p>
    </details>
  );
}
