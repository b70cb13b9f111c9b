import { t } from '@lingui/core/macro';
import styles from './PlayerName.module.css';

/** It goes before the name, so that cutting a long one short never hides it. */
export function BotMark() {
  return (
    <>
      <span className={styles.bot} title={t`A program plays for this account`}>{t`bot`}</span>{' '}
    </>
  );
}
