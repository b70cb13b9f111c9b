import { shareableLink } from '../../api/shareableLink';
import { useSite } from '../../api/site';
import { CopyLink } from '../../ui/CopyLink';
import { sharePath } from './shareApi';
import styles from './shares.module.css';

export function ShareLink({ code }: { code: string }) {
  const site = useSite().data;
  const { url, thisMachineOnly } = shareableLink(sharePath(code), window.location.origin, site);
  return (
    <>
      <CopyLink label="Link to this replay" url={url} />
      {thisMachineOnly && (
        <p className={styles.aside}>This server can be reached only from this computer.</p>
      )}
    </>
  );
}
