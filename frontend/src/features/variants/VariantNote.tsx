import type { Game } from '../../api/types';
import { joinSentences } from '../../ui/words';
import { useDescription } from './useDescription';
import styles from './VariantNote.module.css';
import { describeLead } from './words';

/** What someone should know before they accept a game. Nothing for the usual one. */
export function VariantNote({ offer }: { offer: Pick<Game, 'gameSettings' | 'winCondition'> }) {
  const text = joinSentences([
    useDescription(offer.gameSettings),
    describeLead(offer.winCondition),
  ]);
  return text && <span className={styles.note}> {text}</span>;
}
