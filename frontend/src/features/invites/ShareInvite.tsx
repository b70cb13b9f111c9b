import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { Card } from '../../ui/Card';
import { Loading } from '../../ui/Loading';
import { CopyLink } from './CopyLink';
import { formatInviteCode, inviteLink } from './inviteLink';
import { QrCode } from './QrCode';
import styles from './ShareInvite.module.css';

/** Three ways to pass an invite on: the link, its QR code, and the code to type. */
export function ShareInvite({ code }: { code: string }) {
  const site = useQuery({ queryKey: ['site'], queryFn: () => unwrap(api.GET('/site')) });
  if (site.isPending) return <Loading />;
  const { url, thisMachineOnly } = inviteLink(code, window.location.origin, site.data);

  return (
    <Card className={styles.share}>
      <div className={styles.ways}>
        <CopyLink url={url} />
        <p>
          They can also scan the QR code, or type this into “Have an invite code?” on the start
          page:
          <strong className={styles.code}>{formatInviteCode(code)}</strong>
        </p>
      </div>
      <QrCode className={styles.qr} text={url} />
      {thisMachineOnly && (
        <p className={styles.hint}>
          <strong>This link works only on this computer</strong>, in another browser or a private
          window. To let in other devices on your network, restart the server with{' '}
          <code>scripts/run --host 0.0.0.0</code>
        </p>
      )}
    </Card>
  );
}
