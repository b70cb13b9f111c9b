import { t } from '@lingui/core/macro';
import { shareableLink } from '../../api/shareableLink';
import { useSite } from '../../api/site';
import { CopyLink } from '../../ui/CopyLink';

export function useLinkTo(path: string) {
  return shareableLink(path, document.baseURI, useSite().data);
}

/** A link into this site, for the host to copy and send. */
export function LinkToPass({ label, path }: { label: string; path: string }) {
  const { url, thisMachineOnly } = useLinkTo(path);
  return (
    <>
      <CopyLink key={url} label={label} url={url} />
      {thisMachineOnly && (
        <p className="side-note">{t`This server can be reached only from this computer.`}</p>
      )}
    </>
  );
}
