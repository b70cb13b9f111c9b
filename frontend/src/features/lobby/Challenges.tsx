import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'react-router';
import { useNotBlocked } from '../../api/blocks';
import { useSession } from '../../api/session';
import { reconnect, useConnection, useTopic } from '../../api/socket';
import type { Challenge } from '../../api/types';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { LoadError } from '../../ui/LoadError';
import { Section } from '../../ui/Page';
import { NoRows, Rows } from '../../ui/Rows';
import { useTakeChallenge } from './challengeActions';
import { ChallengeRow, OwnChallenge } from './ChallengeRow';
import styles from './Lobby.module.css';

const MOST_AT_FIRST = 5;

/** Live searches first, and the oldest first in each group, so that a new one moves few rows. */
function inOrderShown(newestFirst: Challenge[]): Challenge[] {
  return newestFirst.toReversed().sort((one, other) => Number(other.live) - Number(one.live));
}

export function Challenges() {
  const { user } = useSession();
  const { frame, error } = useTopic('lobby');
  const offline = useConnection() === 'offline';
  const notBlocked = useNotBlocked();
  // Held here, since a row goes as soon as somebody else has taken its challenge.
  const take = useTakeChallenge();
  const [showAll, setShowAll] = useState(false);

  // A bot may take only another bot's.
  const challenges = inOrderShown(frame?.challenges ?? []).filter(
    (one) => notBlocked(one.user) && (!user?.bot || one.user.bot),
  );
  const isOwn = (challenge: Challenge) => challenge.user.id === user?.id;
  const shown = challenges.filter((one, index) => showAll || index < MOST_AT_FIRST || isOwn(one));
  const count = challenges.length;

  function list() {
    if (offline) return <NoRows>{t`Challenges will show once you are connected.`}</NoRows>;
    if (error) return <LoadError error={error} onRetry={reconnect} />;
    if (!frame) return <NoRows>{t`Looking for challenges…`}</NoRows>;
    if (count === 0)
      return (
        <NoRows>
          {user?.bot ? t`No other bot is waiting just now.` : t`Nobody is waiting just now.`}
        </NoRows>
      );
    return (
      <Rows>
        {shown.map((challenge) =>
          isOwn(challenge) ? (
            <OwnChallenge key={challenge.id} challenge={challenge} />
          ) : (
            <ChallengeRow
              key={challenge.id}
              challenge={challenge}
              busy={take.isPending}
              onTake={() => take.mutate(challenge.id)}
            />
          ),
        )}
      </Rows>
    );
  }

  return (
    <Section title={t`Open challenges`}>
      {list()}
      <InlineError error={take.error} />
      <div className={styles.footer}>
        <Link to="/new?opponent=open">
          <Trans>Leave a slow challenge for later</Trans>
        </Link>
        {shown.length < count && !offline && (
          <Button variant="quiet" size="small" onClick={() => setShowAll(true)}>
            <Plural value={count} other="Show all #" />
          </Button>
        )}
      </div>
    </Section>
  );
}
