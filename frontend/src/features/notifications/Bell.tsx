import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'react-router';
import { errorMessage } from '../../api/client';
import type { AppNotification } from '../../api/types';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Loading } from '../../ui/Loading';
import { RelativeTime } from '../../ui/RelativeTime';
import { useDropdown } from '../../ui/useDropdown';
import styles from './Bell.module.css';
import { describe, destinationOf } from './describe';
import { markRead, useNotifications } from './useNotifications';
import { useUnreadElsewhere } from './useUnreadElsewhere';

function Item({ notification, fresh }: { notification: AppNotification; fresh: boolean }) {
  return (
    <li>
      <Link to={destinationOf(notification)} className={styles.item} data-fresh={fresh}>
        {fresh && <span className="visually-hidden">{t`New:`} </span>}
        {describe(notification)}{' '}
        <small>
          <RelativeTime time={notification.createdAt} />
        </small>
      </Link>
    </li>
  );
}

/** Opening the list reads all that is in it. What was new stays marked until it closes. */
export function Bell() {
  const { frame, error } = useNotifications();
  const count = useUnreadElsewhere();
  const { open, toggle, openerProps, panelProps } = useDropdown();
  const [fresh, setFresh] = useState<string[]>([]);

  function press() {
    if (!open) {
      setFresh(frame?.notifications.filter(({ read }) => !read).map((one) => one.id) ?? []);
      if (frame?.unread) markRead();
    }
    toggle();
  }

  function list() {
    if (!frame) return error ? <p className={styles.note}>{errorMessage(error)}</p> : <Loading />;
    if (frame.notifications.length === 0)
      return <p className={styles.note}>{t`Nothing new. Turns, invites and results show here.`}</p>;
    return (
      <ul>
        {frame.notifications.map((one) => (
          <Item key={one.id} notification={one} fresh={!one.read || fresh.includes(one.id)} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <Button
        {...openerProps}
        variant="quiet"
        className={styles.bell}
        title={t`Notifications`}
        aria-label={plural(count, { 0: 'Notifications', other: 'Notifications, # unread' })}
        data-unread={count > 0}
        onClick={press}
      >
        <Icon name="bell" />
      </Button>
      <div {...panelProps} className={styles.panel}>
        {open && list()}
        <Link to="/settings" className={styles.settings}>
          <Trans>Choose how you are told</Trans>
        </Link>
      </div>
    </>
  );
}
