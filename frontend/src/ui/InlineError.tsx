import { errorMessage } from '../api/client';
import styles from './InlineError.module.css';

/** Why an action failed, beside its button. Nothing while there is no error. */
export function InlineError({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p className={styles.error} role="alert">
      {errorMessage(error)}
    </p>
  );
}
