import { t } from '@lingui/core/macro';
import { useSite } from '../../api/site';
import { Card } from '../../ui/Card';
import styles from './HomePage.module.css';

/** What the host has to say, if anything. */
export function SiteNotice() {
  const notice = useSite().data?.notice;
  if (!notice) return null;
  return (
    <Card className={styles.notice} aria-label={t`From the host`}>
      <p dir="auto">{notice}</p>
    </Card>
  );
}
