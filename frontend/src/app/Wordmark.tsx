import { Link } from 'react-router';
import { DEFAULT_SITE_NAME, useSite, useSiteName } from '../api/site';
import styles from './Header.module.css';

/** More than this does not fit one line beside a phone's buttons. */
const MOST_IN_LARGE_TYPE = 12;

export function Wordmark() {
  const name = useSiteName();
  const { isPending, failureCount } = useSite();
  return (
    <Link
      to="/"
      className={styles.wordmark}
      data-own={name !== DEFAULT_SITE_NAME}
      data-long={name.length > MOST_IN_LARGE_TYPE}
      aria-label={name}
    >
      <img src="favicon.svg" alt="" width="26" height="26" />
      {(!isPending || failureCount > 0) && <bdi translate="no">{name}</bdi>}
    </Link>
  );
}
