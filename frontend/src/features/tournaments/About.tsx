import { plural, t } from '@lingui/core/macro';
import { formatDuration } from '../../api/format';
import type { Tournament } from '../../api/types';
import { Card } from '../../ui/Card';
import { DownloadButton } from '../../ui/DownloadButton';
import { Icon } from '../../ui/Icon';
import { Section } from '../../ui/Page';
import { joinSentences } from '../../ui/words';
import { VariantNote } from '../variants/VariantNote';
import { NextInSeries } from './NextInSeries';
import styles from './TournamentPage.module.css';
import { describeFormat, describeScoring, isLeague } from './words';

function describeCourse(tournament: Tournament): string {
  const { minutes, breakSeconds, repeat } = tournament;
  const stages = tournament.format === 'swiss' && (tournament.stageCount ?? tournament.stages);
  const breakTime = formatDuration(breakSeconds);
  const hasBreaks = !minutes && !isLeague(tournament) && breakSeconds > 0;
  return joinSentences([
    minutes && plural(minutes, { one: 'It runs for # minute.', other: 'It runs for # minutes.' }),
    stages && plural(stages, { one: 'It has # stage.', other: 'It has up to # stages.' }),
    isLeague(tournament) && t`All games start together.`,
    hasBreaks && t`The break between stages is ${breakTime}.`,
    t`Whoever misses their first move loses the game, and is withdrawn.`,
    tournament.allowBots && t`Bots may enter, and games with them are never rated.`,
    repeat && (repeat === 'daily' ? t`It is held every day.` : t`It is held every week.`),
  ]);
}

/** How it works, and what there is to take away. */
export function About({ tournament }: { tournament: Tournament }) {
  const { id, format, status, stage } = tournament;
  return (
    <Section title={t`How it works`}>
      <Card className={styles.card}>
        <p>
          {describeFormat(format)} {describeScoring(tournament)}
        </p>
        <p className="side-note">{describeCourse(tournament)}</p>
        <VariantNote offer={tournament} />
      </Card>
      <div className={styles.buttons}>
        {status === 'running' && <NextInSeries tournament={tournament} />}
        {status === 'scheduled' && (
          <DownloadButton route={`/tournaments/${id}/calendar.ics`}>
            <Icon name="download" /> {t`Add to calendar`}
          </DownloadButton>
        )}
        {stage > 0 && (
          <DownloadButton route={`/tournaments/${id}/results.csv`}>
            <Icon name="download" /> {t`Results as CSV`}
          </DownloadButton>
        )}
      </div>
    </Section>
  );
}
