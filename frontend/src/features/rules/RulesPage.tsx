import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { ButtonLink } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { Board } from '../board/Board';
import { WithSite } from '../variants/WithSite';
import { Actions } from './Actions';
import { FinePrint } from './FinePrint';
import { PICTURES } from './pictures';
import styles from './RulesPage.module.css';
import { Scores } from './Scores';
import { Variants } from './Variants';

const RULEBOOK = 'https://github.com/dnsosebee/sneaky-town';

export function RulesPage() {
  useTitle(t`Rules`);
  return (
    <article className={styles.page}>
      <h1>
        <Trans>How to play</Trans>
      </h1>
      <p className={styles.lead}>
        <Trans>
          Three charms are hidden on the board. You know half of where each one is, and your
          opponent knows the other half. Get your stones onto them without giving your half away.
        </Trans>
      </p>
      <p className={styles.tutorial}>
        <ButtonLink to="/learn" variant="primary">
          <Trans>Learn by playing</Trans>
        </ButtonLink>
        <Trans>One guided round, in a few minutes.</Trans>
      </p>

      <h2>
        <Trans>Half a secret each</Trans>
      </h2>
      <div className={styles.pair}>
        <div className={styles.prose}>
          <p>
            <Trans>
              One of you is blue and the other brown. Each has eight stones in reserve and a
              shuffled rack of five tiles: a blue sun, a brown sun, a flower and two voids.
            </Trans>
          </p>
          <p>
            <Trans>
              Every tile looks down one line of the board. One rack has the lines A to E, and the
              other has 1 to 5. You see only your own tiles.
            </Trans>
          </p>
          <p>
            <Trans>
              <strong>A charm lies where the lines of its two tiles cross.</strong> So you know
              which line each charm is on, but not how far along. Watch where your opponent plays:
              they know the rest, though they may be bluffing.
            </Trans>
          </p>
        </div>
        <div className={styles.twoFigures}>
          <figure>
            <Board scene={PICTURES.deal} />
            <figcaption>
              <Trans>What blue sees: the flower is somewhere on line B.</Trans>
            </figcaption>
          </figure>
          <figure>
            <Board scene={PICTURES.bothRacks} />
            <figcaption>
              <Trans>Brown’s flower looks down line 4, so it lies on B4.</Trans>
            </figcaption>
          </figure>
        </div>
      </div>

      <h2>
        <Trans>One action a turn</Trans>
      </h2>
      <p>
        <Trans>
          There is no passing. A stone that you give up is gone until the next round. You can drag
          stones as well as pick them.
        </Trans>
      </p>
      <Actions />

      <h2>
        <Trans>Scoring</Trans>
      </h2>
      <WithSite>
        {(site) => (
          <>
            <Scores values={site.standardGame.scoring} />
            <Variants site={site} />
          </>
        )}
      </WithSite>

      <h2>
        <Trans>The whole game</Trans>
      </h2>
      <FinePrint />

      <div className={styles.closing}>
        <ButtonLink to="/new" variant="primary" size="large">
          <Trans>Play a friend</Trans>
        </ButtonLink>
        <ButtonLink to="/strategy">
          <Trans>Strategy: how to play well</Trans>
        </ButtonLink>
        <p>
          <Trans>
            The rules of play are those of the game’s{' '}
            <a href={RULEBOOK} rel="noreferrer">
              public rulebook
            </a>
            , at github.com/dnsosebee/sneaky-town.
          </Trans>
        </p>
      </div>
    </article>
  );
}
