import type { Round } from '../../../api/types';
import type { Party } from '../words/party';
import { brokenSeals } from './brokenSeals';
import { findSeals } from './savedSeals';
import styles from './SealNote.module.css';

const MARKS = {
  intact: 'm8.5 12 2.5 2.5 4.5-5',
  broken: 'm9.5 9.5 5 5m0-5-5 5',
  unchecked: 'M9 12h6',
};

function verdictOn(gameId: string, round: Round, { names }: Party) {
  const verdict = (state: keyof typeof MARKS, text: string) => ({ state, text });
  if (round.status !== 'completed') {
    return verdict('unchecked', 'This round is still in play, so its racks stay sealed.');
  }
  const saved = findSeals(gameId, round.roundNumber);
  if (!saved) {
    return verdict('unchecked', 'This browser kept no seals from this deal to check the racks by.');
  }
  const when = saved.turnNumber === 1 ? 'at the deal' : `on turn ${saved.turnNumber}`;
  const suspects = brokenSeals(round, saved).map((seat) => `${names[seat]}’s rack`);
  if (suspects.length === 0) {
    return verdict('intact', `Both racks match the seals that this browser saved ${when}.`);
  }
  const fail = suspects.length === 1 ? 'does not match the seal' : 'do not match the seals';
  return verdict('broken', `${suspects.join(' and ')} ${fail} that this browser saved ${when}.`);
}

/** Whether the racks shown at the end of a round are the ones that were dealt. */
export function SealNote({ gameId, round, party }: { gameId: string; round: Round; party: Party }) {
  const { state, text } = verdictOn(gameId, round, party);
  return (
    <p className={styles.note} data-seals={state} role={state === 'broken' ? 'alert' : undefined}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M12 3l7.5 3v6c0 4.2-3 7.5-7.5 9-4.5-1.5-7.5-4.8-7.5-9V6Z" />
        <path d={MARKS[state]} />
      </svg>
      {text}
    </p>
  );
}
