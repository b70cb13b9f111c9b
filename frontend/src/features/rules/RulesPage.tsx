import { ButtonLink } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { Board } from '../board/Board';
import { Actions } from './Actions';
import { FinePrint } from './FinePrint';
import { PICTURES } from './pictures';
import styles from './RulesPage.module.css';
import { Scores } from './Scores';

const RULEBOOK = 'https://github.com/dnsosebee/sneaky-town';

export function RulesPage() {
  useTitle('Rules');
  return (
    <article className={styles.page}>
      <h1>How to play</h1>
      <p className={styles.lead}>
        Three charms are hidden on the board. You know half of where each one is, and your opponent
        knows the other half. Get your stones onto them without giving your half away.
      </p>
      <p className={styles.tutorial}>
        <ButtonLink to="/learn" variant="primary">
          Learn by playing
        </ButtonLink>
        One guided round, in a few minutes.
      </p>

      <h2>Half a secret each</h2>
      <div className={styles.pair}>
        <div className={styles.prose}>
          <p>
            One of you is blue and the other brown. Each has eight stones in reserve and a shuffled
            rack of five tiles: a blue sun, a brown sun, a flower and two voids.
          </p>
          <p>
            Every tile looks down one line of the board. One rack has the lines A to E, and the
            other has 1 to 5. You see only your own tiles.
          </p>
          <p>
            <strong>A charm lies where the lines of its two tiles cross.</strong> So you know which
            line each charm is on, but not how far along. Watch where your opponent plays: they know
            the rest, though they may be bluffing.
          </p>
        </div>
        <div className={styles.twoFigures}>
          <figure>
            <Board scene={PICTURES.deal} />
            <figcaption>What blue sees: the flower is somewhere on line B.</figcaption>
          </figure>
          <figure>
            <Board scene={PICTURES.bothRacks} />
            <figcaption>Brown’s flower looks down line 4, so it lies on B4.</figcaption>
          </figure>
        </div>
      </div>

      <h2>One action a turn</h2>
      <p>
        There is no passing. A stone that you give up is gone until the next round. You can drag
        stones as well as pick them.
      </p>
      <Actions />

      <h2>Scoring</h2>
      <Scores />

      <h2>The whole game</h2>
      <FinePrint />

      <div className={styles.closing}>
        <ButtonLink to="/new" variant="primary" size="large">
          Play a friend
        </ButtonLink>
        <p>
          The rules of play are those of the game’s{' '}
          <a href={RULEBOOK} rel="noreferrer">
            public rulebook
          </a>
          , at github.com/dnsosebee/sneaky-town.
        </p>
      </div>
    </article>
  );
}
