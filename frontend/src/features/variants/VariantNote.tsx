import type { Game } from '../../api/types';
import { sentenceGap } from '../../ui/words';
import { useDescription } from './useDescription';
import styles from './VariantNote.module.css';
import { describeLead } from './words';

/** What someone should know before they accept a game. Nothing for the usual one. */
export function VariantNote({ offer }: { offer: Pick<Game, 'gameSettings' | 'winCondition'> }) {
  const sentences = [useDescription(offer.gameSettings), describeLead(offer.winCondition)];
  const text = sentences.filter(Boolean).join(sentenceGap());
  return text && <span className={styles.note}> {text}</span>;
}
