import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { tournamentPath } from '../../api/games';
import { shareableLink } from '../../api/shareableLink';
import { useSite } from '../../api/site';
import { Button } from '../../ui/Button';
import { CopyLink } from '../../ui/CopyLink';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { QrCode } from '../invites/QrCode';
import styles from './TournamentPage.module.css';

export function ShareTournament({ id }: { id: string }) {
  const [open, setOpen] = useState(false);
  const site = useSite().data;
  const { url, thisMachineOnly } = shareableLink(tournamentPath(id), document.baseURI, site);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="share" /> {t`Share…`}
      </Button>
      {open && (
        <Dialog title={t`Share this tournament`} onClose={() => setOpen(false)}>
          <CopyLink label={t`Link to this tournament`} url={url} />
          <QrCode className={styles.qr} text={url} />
          {thisMachineOnly && (
            <p className="side-note">{t`This server can be reached only from this computer.`}</p>
          )}
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t`Close`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
