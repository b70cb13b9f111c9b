import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import styles from './Prizes.module.css';
import { formatPlace } from './words';

export function Medal({ place }: { place: number }) {
  return (
    <span className={styles.medal} data-medal={place}>
      {formatPlace(place)}
    </span>
  );
}

export function Prize({ text }: { text: string }) {
  return <bdi className={styles.prize}>{text}</bdi>;
}

/** A line for each place. */
export function Places({ places }: { places: { place: number; content: ReactNode }[] }) {
  return (
    <ol className={styles.places}>
      {places.map(({ place, content }) => (
        <li key={place}>
          <Medal place={place} /> <span>{content}</span>
        </li>
      ))}
    </ol>
  );
}

/** What there is to win. Nothing if there is nothing. */
export function Prizes({ prizes }: { prizes: string[] }) {
  if (prizes.length === 0) return null;
  return (
    <Section title={t`Prizes`}>
      <Places
        places={prizes.map((text, index) => ({ place: index + 1, content: <Prize text={text} /> }))}
      />
    </Section>
  );
}
