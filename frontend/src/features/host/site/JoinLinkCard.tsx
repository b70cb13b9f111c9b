import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../../../api/client';
import type { JoinLink } from '../../../api/types';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { InlineError } from '../../../ui/InlineError';
import { LinkToPass } from '../../../ui/LinkToPass';
import { QrCode } from '../../../ui/QrCode';
import { RelativeTime } from '../../../ui/RelativeTime';
import { useShareableLink } from '../../../ui/useShareableLink';
import { joinPath } from '../../accounts/joinPath';
import styles from '../Host.module.css';
import { readListsAgain } from '../hostApi';

function Life({ link: { works, revoked, uses, maxUses, expiresAt } }: { link: JoinLink }) {
  if (revoked) return t`Revoked`;
  if (!works)
    return uses === maxUses ? t`Used up` : t({ message: 'Expired', context: 'join link' });
  if (!expiresAt) return t`Never expires`;
  const time = <RelativeTime time={expiresAt} />;
  return <Trans>Expires {time}</Trans>;
}

function WaysToPass({ link: { id, code } }: { link: JoinLink }) {
  const { url } = useShareableLink(joinPath(code));
  const [showingCode, setShowingCode] = useState(false);
  const revoke = useMutation({
    mutationFn: () => unwrap(api.DELETE('/host/join-links/{id}', { params: { path: { id } } })),
    onSettled: readListsAgain,
  });
  return (
    <>
      <LinkToPass label={t`Join link`} path={joinPath(code)} />
      <div className={styles.buttons}>
        <Button size="small" onClick={() => setShowingCode(true)}>{t`Show QR code`}</Button>
        <AskFirstButton
          size="small"
          label={t`Revoke`}
          question={t`Revoke this join link?`}
          consequence={t`Nobody else can join by it. Those who have joined stay. This cannot be undone.`}
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate()}
        />
      </div>
      <InlineError error={revoke.error} />
      {showingCode && (
        <Dialog title={t`Scan to join`} onClose={() => setShowingCode(false)}>
          <QrCode text={url} />
          <DialogActions>
            <Button onClick={() => setShowingCode(false)}>{t`Close`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

export function JoinLinkCard({ link }: { link: JoinLink }) {
  const { label, uses, maxUses, works } = link;
  return (
    <Card className={styles.stack}>
      <div>
        <h3>
          <bdi>{label ?? t`No label`}</bdi>
        </h3>
        <p className="side-note" aria-live="polite">
          {maxUses === null
            ? plural(uses, { one: '# use', other: '# uses' })
            : plural(maxUses, { one: `${uses} of # use`, other: `${uses} of # uses` })}{' '}
          · <Life link={link} />
        </p>
      </div>
      {works && <WaysToPass link={link} />}
    </Card>
  );
}
