import { t } from '@lingui/core/macro';
import type { TournamentPairing } from '../../../api/types';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import type { Live } from '../live';
import { useAllPairings } from '../wholeLists';
import { Match } from './Match';
import styles from './Match.module.css';
import { ShowAll } from './ShowAll';

function Matches({ live, pairings }: { live: Live; pairings: TournamentPairing[] }) {
  if (pairings.length === 0) return null;
  return (
    <ul className={styles.matches}>
      {pairings.map((one) => (
        <li key={`${one.stage}/${one.player1}`}>
          <Match live={live} pairing={one} players={[one.player1, one.player2]} />
        </li>
      ))}
    </ul>
  );
}

function EveryPairing({ live }: { live: Live }) {
  return (
    <PagedList pages={useAllPairings(live.tournament.id)} empty={t`No games yet.`}>
      {(all) => (
        <Matches
          live={live}
          pairings={all.map((one) => ({
            ...one,
            player1: one.player1.username,
            player2: one.player2?.username ?? null,
            bots: { player1: one.player1.bot, player2: one.player2?.bot ?? false },
          }))}
        />
      )}
    </PagedList>
  );
}

export function GamesInPlay({ live }: { live: Live }) {
  const inPlay = live.pairings.filter(({ finished }) => !finished);
  if (inPlay.length === 0) return null;
  return (
    <Section title={t`Games in play`}>
      <Matches live={live} pairings={inPlay} />
    </Section>
  );
}

/** The latest first, or all games from the start when asked. */
export function Results({ live }: { live: Live }) {
  const latest = live.pairings.filter(({ finished }) => finished).reverse();
  const hasMore = live.pairingCount > live.pairings.length;
  if (latest.length === 0 && !hasMore) return null;
  return (
    <Section title={latest.length > 0 ? t`Results` : t`More games`}>
      <ShowAll hasMore={hasMore} whole={<EveryPairing live={live} />}>
        <Matches live={live} pairings={latest} />
      </ShowAll>
    </Section>
  );
}
