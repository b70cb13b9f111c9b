import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSite } from '../../api/site';
import { Card } from '../../ui/Card';
import { CopyLink } from '../../ui/CopyLink';
import { Loading } from '../../ui/Loading';
import { QrCode } from '../../ui/QrCode';
import { useShareableLink } from '../../ui/useShareableLink';
import { formatInviteCode, invitePath } from './inviteLink';
import styles from './ShareInvite.module.css';

/** Three ways to pass an invite on: the link, its QR code, and the code to type. */
export function ShareInvite({ code }: { code: string }) {
  const site = useSite();
  const { url, thisMachineOnly } = useShareableLink(invitePath(code));
  if (site.isPending) return <Loading />;

  return (
    <Card className={styles.share}>
      <div className={styles.ways}>
        <CopyLink label={t`Invite link`} url={url} />
        <p>
          <Trans>
            They can also scan the QR code, or type this into “Have an invite code?” on the start
            page:
          </Trans>
          <strong className={styles.code} translate="no">
            {formatInviteCode(code)}
          </strong>
        </p>
      </div>
      <QrCode className={styles.qr} text={url} />
      {thisMachineOnly && (
        <p className={styles.hint}>
          <Trans>
            <strong>This link works only on this computer</strong>, in another browser or a private
            window. To let in other devices on your network, restart the server with{' '}
            <code>--host 0.0.0.0</code>
          </Trans>
        </p>
      )}
    </Card>
  );
}
