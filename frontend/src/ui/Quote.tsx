import styles from './Quote.module.css';

/** Someone else's words, as they wrote them. */
export function Quote({ text }: { text: string }) {
  return (
    <blockquote dir="auto" className={styles.quote}>
      {text}
    </blockquote>
  );
}
