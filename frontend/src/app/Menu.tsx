import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useOpenReportCount } from '../api/reports';
import { useSession } from '../api/session';
import { AccountButtons } from '../features/accounts/AccountButtons';
import { BotMark } from '../ui/BotMark';
import { Button } from '../ui/Button';
import { classNames } from '../ui/classNames';
import { Icon } from '../ui/Icon';
import { ReportsBadge } from '../ui/ReportsBadge';
import { useDropdown } from '../ui/useDropdown';
import { AccountMenu } from './AccountMenu';
import styles from './Menu.module.css';
import { NavLinks, WaitingBadge } from './NavLinks';

/** The account menu. On a narrow screen it holds the navigation too. */
export function Menu() {
  const { user, loading } = useSession();
  const reports = useOpenReportCount();
  const { toggle, close, openerProps, panelProps } = useDropdown();
  const [signedIn, setSignedIn] = useState(user !== null);
  if (signedIn !== (user !== null)) {
    setSignedIn(user !== null);
    if (!user) close();
  }

  return (
    <>
      {!user && !loading && (
        <div className={classNames(styles.wide, styles.visitor)}>
          <AccountButtons size="small" />
        </div>
      )}
      <Button
        variant="quiet"
        className={classNames(styles.opener, !user && styles.narrow)}
        {...openerProps}
        onClick={toggle}
      >
        <span className="visually-hidden">
          <Trans>Menu</Trans>
        </span>
        <span className={styles.wide}>
          {user?.bot && <BotMark />}
          <bdi>{user?.username}</bdi>
          <ReportsBadge />
          <Icon name="chevronDown" />
        </span>
        <span className={classNames(styles.narrow, styles.burger)}>
          <Icon name="menu" />
          <WaitingBadge others={reports} />
        </span>
      </Button>
      <div {...panelProps} className={styles.panel}>
        <nav
          className={classNames(styles.narrow, styles.links)}
          aria-label={t({ message: 'Main', context: 'navigation' })}
        >
          <NavLinks />
        </nav>
        <AccountMenu />
      </div>
    </>
  );
}
