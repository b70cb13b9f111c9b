import { Trans } from '@lingui/react/macro';
import { useEffect } from 'react';
import { reloadSession } from '../../api/session';
import styles from './Composer.module.css';

/** Stands in for the ways to write. */
export function Silenced() {
  // The server sends no update when a host lifts the silence, so ask.
  useEffect(reloadSession, []);
  return (
    <p className={styles.silenced} role="status">
      <Trans>The host has silenced you, so you cannot write here. You can still play.</Trans>
    </p>
  );
}
