import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { tournamentPath } from '../../api/games';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { LinkToPass } from '../../ui/LinkToPass';
import { QrCode } from '../../ui/QrCode';
import { useShareableLink } from '../../ui/useShareableLink';
import styles from './TournamentPage.module.css';

export function ShareTournament({ id }: { id: string }) {
  const [open, setOpen] = useState(false);
  const path = tournamentPath(id);
  const { url } = useShareableLink(path);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="share" /> {t`Share…`}
      </Button>
      {open && (
        <Dialog title={t`Share this tournament`} onClose={() => setOpen(false)}>
          <LinkToPass label={t`Link to this tournament`} path={path}>
            <QrCode className={styles.qr} text={url} />
          </LinkToPass>
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t`Close`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
