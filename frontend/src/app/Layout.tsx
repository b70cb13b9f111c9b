import { Trans } from '@lingui/react/macro';
import { Fragment, Suspense, useRef } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router';
import { useDoor } from '../api/door';
import { useSession } from '../api/session';
import { useSiteName } from '../api/site';
import { SessionEnded } from '../features/accounts/SessionEnded';
import { useSignInWhenRefused } from '../features/accounts/useSignInWhenRefused';
import { RunningClocks } from '../features/clocks/RunningClocks';
import { TournamentCalls } from '../features/clocks/TournamentCalls';
import { useAskBeforeLeaving } from '../features/clocks/useAskBeforeLeaving';
import { useFreshResults } from '../features/history/useFreshResults';
import { InviteToasts } from '../features/invites/InviteToasts';
import { SentInviteNews } from '../features/invites/SentInviteNews';
import { QueueWatcher } from '../features/matchmaking/QueueWatcher';
import { useDeviceHandover } from '../features/notifications/useDeviceHandover';
import { RematchNews } from '../features/rematches/RematchNews';
import { RematchToasts } from '../features/rematches/RematchToasts';
import { Loading } from '../ui/Loading';
import { Notifications } from '../ui/Notifications';
import { useChange } from '../ui/useChange';
import { useSiteTitle } from '../ui/useTitle';
import { ErrorBoundary } from './ErrorBoundary';
import { NewsToasts } from './forUsers';
import { Header } from './Header';
import styles from './Layout.module.css';
import { OfflineNotice } from './OfflineNotice';

export function Layout() {
  const { pathname, hash } = useLocation();
  const navigation = useNavigationType();
  const { user } = useSession();
  const inside = useDoor() === 'open';
  const main = useRef<HTMLElement>(null);
  const leaving = useAskBeforeLeaving();
  useSignInWhenRefused();
  useFreshResults();
  useDeviceHandover();
  useSiteTitle(useSiteName());

  // What a browser does by itself on loading a page: start at the top, unless going Back or to a part.
  useChange(pathname, () => {
    if (navigation !== NavigationType.Pop && !hash) window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  });

  return (
    <div className={styles.page} onClickCapture={leaving.holdLinks}>
      <a
        className={styles.skip}
        href="#main"
        onClick={(event) => {
          // Under <base>, a bare fragment would lead to the start page.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        <Trans>Skip to the content</Trans>
      </a>
      <Header />
      <OfflineNotice />
      <main id="main" ref={main} className={styles.main} tabIndex={-1}>
        <ErrorBoundary path={pathname}>
          <Suspense fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Notifications>
        {inside && (
          <Fragment key={user?.id}>
            <RunningClocks />
            <InviteToasts />
            <SentInviteNews />
            <RematchToasts />
            <RematchNews />
            <NewsToasts />
            <QueueWatcher />
            <TournamentCalls />
          </Fragment>
        )}
      </Notifications>
      {leaving.question}
      <SessionEnded />
    </div>
  );
}
