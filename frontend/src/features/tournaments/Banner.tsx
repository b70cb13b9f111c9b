import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Tournament } from '../../api/types';
import { Card } from '../../ui/Card';
import { PlayerName } from '../../ui/PlayerName';
import { formatElapsed, formatTimeLeft } from '../../ui/time';
import { useNow } from '../../ui/useNow';
import { formatStart } from '../schedule/words';
import styles from './Banner.module.css';
import { Entry } from './Entry';
import { isUnfinished, type Live } from './live';
import { NextInSeries } from './NextInSeries';
import { isLeague, stageName } from './words';
import { YourGame } from './YourGame';

/** With more time left than this, the seconds are of no interest. */
const TICKS_FROM_MS = 120 * 60_000;

function TimeUntil({ time }: { time: string }) {
  const left = Date.parse(time) - useNow(250);
  return (
    <span role="timer" translate="no" className={styles.timer}>
      {left < TICKS_FROM_MS ? formatElapsed(left + 999) : formatTimeLeft(left, 'long')}
    </span>
  );
}

function Progress({ tournament }: { tournament: Tournament }) {
  const { status, startsAt, nextStageAt, endsAt, stage } = tournament;
  if (status === 'cancelled') return t`This tournament was cancelled`;
  if (status === 'finished') {
    const winner = tournament.winner && <PlayerName user={tournament.winner} />;
    return winner ? <Trans>Won by {winner}</Trans> : t`It is over, and nobody scored`;
  }
  const due = status === 'scheduled' ? startsAt : (nextStageAt ?? endsAt);
  if (!due) return isLeague(tournament) ? t`Under way` : stageName(tournament, stage);
  const timeLeft = <TimeUntil time={due} />;
  if (status === 'scheduled') return <Trans>Starts in {timeLeft}</Trans>;
  if (!nextStageAt) return <Trans>Closes in {timeLeft}</Trans>;
  const nextStage = stageName(tournament, stage + 1);
  return (
    <Trans>
      {nextStage} in {timeLeft}
    </Trans>
  );
}

/** Where the tournament stands, and what the viewer can do about it. */
export function Banner({ live }: { live: Live }) {
  const { tournament } = live;
  const { status, startsAt, entrantCount } = tournament;
  const isShort = entrantCount < 2 && (status === 'scheduled' || status === 'cancelled');
  return (
    <Card className={styles.banner} aria-label={t`Where it stands`}>
      <div className={styles.line}>
        <div>
          <h2>
            <Progress tournament={tournament} />
          </h2>
          {status !== 'running' && (
            <p className={styles.detail}>
              <time dateTime={startsAt}>{formatStart(startsAt, { timeZoneName: 'short' })}</time>
              {isShort && <> · {t`It takes two entrants to go ahead.`}</>}
            </p>
          )}
        </div>
        {!isUnfinished(tournament) && <NextInSeries tournament={tournament} variant="primary" />}
      </div>
      <YourGame tournamentId={tournament.id} />
      {isUnfinished(tournament) && <Entry live={live} />}
    </Card>
  );
}
