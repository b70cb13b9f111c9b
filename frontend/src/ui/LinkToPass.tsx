import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { CopyLink } from './CopyLink';
import { useShareableLink } from './useShareableLink';

interface Props {
  label: string;
  path: string;
  /** Shown straight under the link. */
  children?: ReactNode;
}

/** A link into this site to copy and send, with a warning if no other device could open it. */
export function LinkToPass({ label, path, children }: Props) {
  const { url, thisMachineOnly } = useShareableLink(path);
  return (
    <>
      <CopyLink key={url} label={label} url={url} />
      {children}
      {thisMachineOnly && (
        <p className="side-note">{t`This server can be reached only from this computer.`}</p>
      )}
    </>
  );
}
