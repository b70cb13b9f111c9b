import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatTerms, formatTimeControl, formatWinCondition } from '../../api/format';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import { Button, ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Icon, type IconName } from '../../ui/Icon';
import { InlineError } from '../../ui/InlineError';
import { LevelButtons } from '../computer/LevelButtons';
import { usePlayComputer } from '../computer/usePlayComputer';
import { useWaitingCounts } from '../lobby/useWaitingCounts';
import { OTHER_FORMATS, USUAL_FORMAT, type Format } from '../matchmaking/formats';
import { QUEUE_PATH, useJoinQueue } from '../matchmaking/queueActions';
import { DEFAULT_SEARCH, lastSearch } from '../matchmaking/searchForm';
import { PuzzleInvite } from './PuzzleInvite';
import styles from './WaysToPlay.module.css';

interface LabelProps {
  id: string;
  icon: IconName;
  name: string;
  children: ReactNode;
}

function Label({ id, icon, name, children }: LabelProps) {
  return (
    <span className={styles.label}>
      <Icon name={icon} className={styles.icon} />
      <span className={styles.text}>
        <span id={`${id}-name`}>{name}</span>
        <small id={`${id}-detail`}>{children}</small>
      </span>
    </span>
  );
}

const namedBy = (id: string) => ({
  'aria-labelledby': `${id}-name`,
  'aria-describedby': `${id}-detail`,
});

const arrow = <Icon name="arrow" className={styles.arrow} />;

function Computer() {
  const id = useId();
  const play = usePlayComputer();
  return (
    <Card className={styles.computer} {...namedBy(id)}>
      <Label id={id} icon="computer" name={t`Play the computer`}>
        <Trans>
          Untimed, or <Link to="/new?opponent=computer">set a clock</Link>
        </Trans>
      </Label>
      <LevelButtons busy={play.isPending || play.isSuccess} onPick={play.mutate} />
      <InlineError error={play.error} />
    </Card>
  );
}

function Friend() {
  const id = useId();
  const { guests } = useAccess();
  return (
    <ButtonLink className={styles.way} to="/new" {...namedBy(id)}>
      <Label id={id} icon="link" name={t`Play a friend`}>
        {guests ? t`Send a link. Nobody has to sign up.` : t`Invite them by link or by name.`}
      </Label>
      {arrow}
    </ButtonLink>
  );
}

function Stranger() {
  const id = useId();
  const join = useJoinQueue();
  const waitingFor = useWaitingCounts();

  function search({ wishes, form }: Format) {
    lastSearch.keep({ ...DEFAULT_SEARCH, ...form });
    join.mutate(wishes);
  }

  return (
    <Card className={styles.stranger} aria-label={t`Quick pairing`}>
      <Button
        variant="quiet"
        className={styles.usual}
        busy={join.isPending}
        onClick={() => search(USUAL_FORMAT)}
        {...namedBy(id)}
      >
        <Label id={id} icon="search" name={t`Play a stranger`}>
          {[...formatTerms({ ...USUAL_FORMAT.wishes, rated: false }), waitingFor(USUAL_FORMAT)]
            .filter(Boolean)
            .join(' · ')}
        </Label>
        {arrow}
      </Button>
      <div className={styles.formats}>
        {OTHER_FORMATS.map((format) => (
          <Button
            key={format.form.clock}
            className={styles.format}
            busy={join.isPending}
            onClick={() => search(format)}
          >
            {formatTimeControl(format.wishes.timeControl)}{' '}
            <small>{formatWinCondition(format.wishes.winCondition)}</small>{' '}
            <small>{waitingFor(format)}</small>
          </Button>
        ))}
        <Link to={`${QUEUE_PATH}?options`}>
          <Trans>More options</Trans>
        </Link>
      </div>
      <InlineError error={join.error} />
    </Card>
  );
}

export function WaysToPlay() {
  const { user } = useSession();
  return (
    <div className={styles.ways}>
      {!user?.bot && <Stranger />}
      <Computer />
      <Friend />
      <PuzzleInvite />
    </div>
  );
}
