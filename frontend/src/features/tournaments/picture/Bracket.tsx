import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { Section } from '../../../ui/Page';
import type { Live } from '../live';
import { stageName } from '../words';
import styles from './Bracket.module.css';
import { bracketOf } from './knockout';
import { Match } from './Match';
import { ScrollBox } from './ScrollBox';

export function Bracket({ live }: { live: Live }) {
  const { stage } = live.tournament;
  const bracket = useRef<HTMLDivElement>(null);
  // A phone has room for two stages: the one in play, and the one that led to it.
  useEffect(() => {
    const before = bracket.current?.children[stage - 2];
    if (before instanceof HTMLElement) before.offsetParent?.scrollTo({ left: before.offsetLeft });
  }, [stage]);

  return (
    <Section title={t`Bracket`}>
      <ScrollBox label={t`Bracket`}>
        <div ref={bracket} className={styles.bracket}>
          {bracketOf(live).map((slots, index) => {
            const name = stageName(live.tournament, index + 1);
            return (
              <div key={index} className={styles.stage}>
                <h3>{name}</h3>
                <ol aria-label={name}>
                  {slots.map((slot, place) => (
                    <li key={place}>
                      <Match live={live} {...slot} />
                    </li>
                  ))}
                </ol>
              </div>
            );
          })}
        </div>
      </ScrollBox>
    </Section>
  );
}
