import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { SITE_QUERY } from '../../../api/site';
import { Loading } from '../../../ui/Loading';
import { useTitle } from '../../../ui/useTitle';
import { NotLoaded } from '../NotLoaded';
import { JoinLinks } from './JoinLinks';
import { SiteTextForm } from './SiteTextForm';

export function SiteSettings() {
  useTitle(t`Site`);
  // Read afresh, since another host may have changed it.
  const site = useQuery({ ...SITE_QUERY, staleTime: 0 });
  if (site.isPending) return <Loading />;
  if (!site.data) return <NotLoaded query={site} />;
  return (
    <>
      <SiteTextForm saved={site.data} />
      <JoinLinks signUps={site.data.signUps} />
    </>
  );
}
