import { t } from '@lingui/core/macro';
import { Navigate, NavLink, Route, Routes } from 'react-router';
import { useSession } from '../../api/session';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { Page, PageHeading } from '../../ui/Page';
import { ReportsBadge } from '../../ui/ReportsBadge';
import { useReturnPath } from '../accounts/returnPath';
import { Figures } from './figures/Figures';
import styles from './Host.module.css';
import { MemberPage } from './people/MemberPage';
import { People } from './people/People';
import { DeedRecord } from './record/DeedRecord';
import { Reports } from './reports/Reports';
import { SiteSettings } from './site/SiteSettings';

export function HostPage() {
  const { user, loading } = useSession();
  const returnPath = useReturnPath();

  if (loading) return <AwaitingServer />;
  if (!user || user.guest) return <Navigate to="/login" state={returnPath} replace />;
  if (!user.host) {
    return (
      <Message
        title={t`Only for hosts`}
        actions={<ButtonLink variant="primary" to="/">{t`Back to the start`}</ButtonLink>}
      >
        {t`These pages are for whoever runs this site.`}
      </Message>
    );
  }
  return (
    <Page key={user.id} width="medium">
      <PageHeading title={t`Run the site`} />
      <nav className={styles.tabs} aria-label={t`The host’s pages`}>
        <NavLink to="/host" end>
          {t`Reports`} <ReportsBadge />
        </NavLink>
        <NavLink to="/host/people">{t`People`}</NavLink>
        <NavLink to="/host/site">{t`Site`}</NavLink>
        <NavLink to="/host/figures">{t`Figures`}</NavLink>
        <NavLink to="/host/record">
          {t({ message: 'Record', context: 'of what hosts did' })}
        </NavLink>
      </nav>
      <Routes>
        <Route index element={<Reports />} />
        <Route path="people" element={<People />} />
        <Route path="people/:username" element={<MemberPage />} />
        <Route path="site" element={<SiteSettings />} />
        <Route path="figures" element={<Figures />} />
        <Route path="record" element={<DeedRecord />} />
        <Route path="*" element={<Navigate to="/host" replace />} />
      </Routes>
    </Page>
  );
}
