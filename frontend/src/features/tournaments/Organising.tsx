import { t } from '@lingui/core/macro';
import { useId } from 'react';
import { tournamentPath } from '../../api/games';
import type { Tournament } from '../../api/types';
import { AskFirstButton } from '../../ui/AskFirstButton';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Section } from '../../ui/Page';
import { joinSentences } from '../../ui/words';
import { RemoveEntrant } from './RemoveEntrant';
import { useCancel, useStart } from './tournamentApi';
import styles from './TournamentPage.module.css';

function costOfCancelling({ status, repeat, nextId }: Tournament): string {
  return joinSentences([
    status === 'running'
      ? t`Games in play go on, but there are no more pairings and no trophies.`
      : t`It will not take place. This cannot be undone.`,
    repeat && (nextId ? t`The next one still takes place.` : t`It will not be repeated.`),
  ]);
}

/** What the organiser or a host can do to an unfinished tournament. */
export function Organising({ tournament }: { tournament: Tournament }) {
  const { id, status, entrantCount } = tournament;
  const reasonId = useId();
  const start = useStart(id);
  const cancel = useCancel(id);
  const scheduled = status === 'scheduled';
  // Starting with fewer than two would make the server cancel it.
  const tooFew = scheduled && entrantCount < 2;
  return (
    <Section title={t`Organise`}>
      <div className={styles.buttons}>
        {tooFew && (
          <Button aria-disabled aria-describedby={reasonId}>
            {t`Start now`}…
          </Button>
        )}
        {scheduled && !tooFew && (
          <AskFirstButton
            label={t`Start now`}
            question={t`Start the tournament now?`}
            consequence={t`The first games begin at once, even for entrants who expect a later start.`}
            cancelLabel={t`Not yet`}
            busy={start.isPending}
            onConfirm={() => start.mutate()}
          />
        )}
        {scheduled && <ButtonLink to={`${tournamentPath(id)}/edit`}>{t`Edit`}</ButtonLink>}
        {entrantCount > 0 && <RemoveEntrant id={id} />}
        <AskFirstButton
          label={t`Cancel the tournament`}
          question={t`Cancel the tournament?`}
          consequence={costOfCancelling(tournament)}
          cancelLabel={t`Keep it`}
          busy={cancel.isPending}
          onConfirm={() => cancel.mutate()}
        />
      </div>
      {tooFew && (
        <p id={reasonId} className="side-note">
          {t`You can start it early once two have joined.`}
        </p>
      )}
      <InlineError error={cancel.error ?? start.error} />
    </Section>
  );
}
