import { Trans } from '@lingui/react/macro';
import { NavLink } from 'react-router';
import { useSession } from '../api/session';
import { profilePath } from '../api/users';
import { AccountButtons } from '../features/accounts/AccountButtons';
import { SignOutButton } from '../features/accounts/SignOutButton';
import { PlayerName } from '../ui/PlayerName';
import { ReportsBadge } from '../ui/ReportsBadge';
import styles from './Menu.module.css';

/** Who the user is, their own pages, and the ways to become someone else. */
export function AccountMenu() {
  const { user } = useSession();
  return (
    <>
      {user && (
        <div className={styles.links}>
          <p className={styles.who}>
            <PlayerName user={user} />
          </p>
          <NavLink to={profilePath(user.username)}>
            <Trans>Profile</Trans>
          </NavLink>
          <NavLink to="/account">
            <Trans>Account</Trans>
          </NavLink>
          <NavLink to="/settings">
            <Trans>Settings</Trans>
          </NavLink>
          {user.host && (
            <NavLink to="/host">
              <Trans>Run the site</Trans> <ReportsBadge />
            </NavLink>
          )}
          <SignOutButton className={styles.signOut} guest={user.guest} />
        </div>
      )}
      {(!user || user.guest) && (
        <div className={styles.waysIn}>
          <AccountButtons size="regular" />
        </div>
      )}
    </>
  );
}
