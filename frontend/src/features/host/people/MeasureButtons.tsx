import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Measures, Member } from '../../../api/types';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import styles from '../Host.module.css';
import { useTakeMeasures } from '../hostApi';

interface Props {
  member: Member;
  /** Adds the leaderboard's button, which a report's card leaves out. */
  leaderboard?: boolean;
  /** More buttons for the same row. */
  children?: ReactNode;
}

export function MeasureButtons({ member, leaderboard, children }: Props) {
  const { user, host, banned, silenced, offLeaderboard } = member;
  const { username } = user;
  const measures = useTakeMeasures(username);
  const look = { size: 'small', busy: measures.isPending } as const;
  const take = (asked: Measures) => () => measures.mutate(asked);
  return (
    <>
      <div className={styles.buttons}>
        <Button {...look} onClick={take({ silenced: !silenced })}>
          {silenced ? t`Let them write` : t({ message: 'Silence', context: 'verb' })}
        </Button>
        {banned && <Button {...look} onClick={take({ banned: false })}>{t`Unban`}</Button>}
        {!banned && !host && (
          <AskFirstButton
            {...look}
            label={t({ message: 'Ban', context: 'verb' })}
            question={t`Ban ${username}?`}
            consequence={t`They are signed out, their games are resigned, and the reports about them are closed. You can lift the ban, but the games stay lost.`}
            onConfirm={take({ banned: true })}
          />
        )}
        {user.displayName && (
          <AskFirstButton
            {...look}
            label={t`Clear display name`}
            question={t`Clear the display name of ${username}?`}
            consequence={t`You cannot put it back. They can choose another, unless they are silenced.`}
            onConfirm={take({ clearDisplayName: true })}
          />
        )}
        {!host && (
          <AskFirstButton
            {...look}
            label={t`Clear username`}
            question={t`Take away the username ${username}?`}
            consequence={t`They get a neutral one, and can still sign in with their email address. This cannot be undone.`}
            onConfirm={take({ clearUsername: true })}
          />
        )}
        {leaderboard && (
          <Button {...look} onClick={take({ offLeaderboard: !offLeaderboard })}>
            {offLeaderboard ? t`Put back on the leaderboard` : t`Take off the leaderboard`}
          </Button>
        )}
        {children}
      </div>
      <InlineError error={measures.error} />
      {host && (
        <p className="side-note">{t`Only the command line can ban a host, rename one or reset their password.`}</p>
      )}
    </>
  );
}
