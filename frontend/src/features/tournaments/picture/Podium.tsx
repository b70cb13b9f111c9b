import { t } from '@lingui/core/macro';
import { Section } from '../../../ui/Page';
import { PlayerName } from '../../../ui/PlayerName';
import type { Live } from '../live';
import { Medal, Places, Prize } from '../Prizes';
import styles from './Podium.module.css';

const STEPS = 3;

/** The first three, and any further places that have a prize. */
export function Podium({ live: { tournament, standings } }: { live: Live }) {
  const { prizes } = tournament;
  const places = standings
    .filter(({ hasTrophy }) => hasTrophy)
    .map(({ rank, user }) => {
      const prize = prizes[rank - 1];
      const content = (
        <>
          <PlayerName user={user} link />{' '}
          {prize && (
            <small className={styles.prize}>
              <Prize text={prize} />
            </small>
          )}
        </>
      );
      return { place: rank, content };
    });
  const further = places.filter(({ place }) => place > STEPS);
  return (
    <Section title={t`Podium`}>
      <ol className={styles.podium}>
        {places
          .filter(({ place }) => place <= STEPS)
          .map(({ place, content }) => (
            <li key={place} data-step={place}>
              <span className={styles.step}>
                <Medal place={place} />
              </span>{' '}
              <span>{content}</span>
            </li>
          ))}
      </ol>
      {further.length > 0 && <Places places={further} />}
    </Section>
  );
}
