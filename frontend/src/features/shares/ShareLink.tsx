import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { shareableLink } from '../../api/shareableLink';
import { useSite } from '../../api/site';
import { CopyLink } from '../../ui/CopyLink';
import { sharePath } from './shareApi';

export function ShareLink({ code }: { code: string }) {
  const site = useSite().data;
  const { url, thisMachineOnly } = shareableLink(sharePath(code), document.baseURI, site);
  return (
    <>
      <CopyLink label={t`Link to this replay`} url={url} />
      {thisMachineOnly && (
        <p className="side-note">
          <Trans>This server can be reached only from this computer.</Trans>
        </p>
      )}
    </>
  );
}
