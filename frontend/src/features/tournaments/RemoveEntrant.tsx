import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { InlineError } from '../../ui/InlineError';
import { PagedList } from '../../ui/PagedList';
import { PlayerName } from '../../ui/PlayerName';
import { useRemoveEntrant } from './tournamentApi';
import styles from './TournamentPage.module.css';
import { useAllStandings } from './wholeLists';

function Entrants({ id, onChoose }: { id: string; onChoose: (username: string) => void }) {
  return (
    <PagedList pages={useAllStandings(id)} empty={t`Nobody has joined yet.`}>
      {(standings) => (
        <ul className={styles.entrants}>
          {standings.map(({ user, removed }) => (
            <li key={user.id}>
              <PlayerName user={user} />
              {removed && <span className="side-note">{t`Removed`}</span>}
              {!removed && !user.deleted && (
                <Button
                  size="small"
                  aria-label={t`Remove ${{ username: user.username }}`}
                  onClick={() => onChoose(user.username)}
                >
                  {t({ message: 'Remove', context: 'an entrant' })}…
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

/** Asks whom, out of all the entrants, and then whether for sure. */
export function RemoveEntrant({ id }: { id: string }) {
  const remove = useRemoveEntrant(id);
  const [open, setOpen] = useState(false);
  const [username, setUsername] = useState<string | null>(null);
  return (
    <>
      <Button busy={remove.isPending} onClick={() => setOpen(true)}>
        {t`Remove an entrant`}…
      </Button>
      <InlineError error={remove.error} />
      {open && username === null && (
        <Dialog title={t`Remove an entrant`} onClose={() => setOpen(false)}>
          <Entrants id={id} onChoose={setUsername} />
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t`Close`}</Button>
          </DialogActions>
        </Dialog>
      )}
      {username !== null && (
        <ConfirmDialog
          title={t`Remove ${username}?`}
          confirmLabel={t({ message: 'Remove', context: 'an entrant' })}
          danger
          onCancel={() => setUsername(null)}
          onConfirm={() => {
            setUsername(null);
            setOpen(false);
            remove.mutate(username);
          }}
        >
          {t`They are paired no more, win no prize, and cannot join again.`}
        </ConfirmDialog>
      )}
    </>
  );
}
