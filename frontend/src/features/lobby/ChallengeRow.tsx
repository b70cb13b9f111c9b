import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId } from 'react';
import { useMyActivity } from '../../api/activity';
import { formatRatingRange, formatTerms } from '../../api/format';
import { gamePath } from '../../api/games';
import { useSession } from '../../api/session';
import type { Challenge } from '../../api/types';
import { profilePath } from '../../api/users';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { PlayerName } from '../../ui/PlayerName';
import { Row } from '../../ui/Rows';
import { useTimedGames } from '../clocks/useTimedGames';
import { AcceptButton } from '../invites/AcceptButton';
import { QUEUE_PATH, useLeaveQueue } from '../matchmaking/queueActions';
import { useDescription } from '../variants/useDescription';
import { VariantNote } from '../variants/VariantNote';
import { useWithdrawChallenge } from './challengeActions';
import styles from './Lobby.module.css';
import { whyNotTakeable } from './obstacles';

function factsOf(challenge: Challenge, rated: boolean) {
  const { ratingRange } = challenge;
  return [...formatTerms({ ...challenge, rated }), ratingRange && formatRatingRange(ratingRange)];
}

export function OwnChallenge({ challenge }: { challenge: Challenge }) {
  const { id, live, rated } = challenge;
  const leave = useLeaveQueue();
  const withdraw = useWithdrawChallenge(id);
  const action = live ? leave : withdraw;
  return (
    <Row
      to={live ? QUEUE_PATH : gamePath(id)}
      title={<strong>{live ? t`Your search` : t`Your open challenge`}</strong>}
      facts={factsOf(challenge, rated)}
      note={<VariantNote offer={challenge} />}
    >
      <Button variant="quiet" size="small" busy={action.isPending} onClick={() => action.mutate()}>
        <Trans>Withdraw</Trans>
      </Button>
      <InlineError error={action.error} />
    </Row>
  );
}

interface Props {
  challenge: Challenge;
  busy: boolean;
  onTake: () => void;
}

export function ChallengeRow({ challenge, busy, onTake }: Props) {
  const id = useId();
  const { user } = useSession();
  const search = useMyActivity()?.queue;
  const obstacle = whyNotTakeable(challenge, {
    user,
    inTimedGame: useTimedGames().length > 0,
    ownRange: search?.status === 'waiting' ? search.ratingRange : null,
  });
  const { username } = challenge.user;
  const label = t({ message: 'Play', context: 'take a challenge' });
  const variant = useDescription(challenge.gameSettings) ?? undefined;
  const button = {
    size: 'small',
    'aria-label': t`Play ${username}`,
    'aria-description': variant,
  } as const;
  const rated = challenge.ratedOnly || (challenge.rated && user?.guest === false);
  return (
    <Row
      to={profilePath(username)}
      title={
        <>
          <PlayerName user={challenge.user} rating />{' '}
          {challenge.live && <span className={styles.live}>{t`waiting now`}</span>}
        </>
      }
      facts={factsOf(challenge, rated)}
      note={<VariantNote offer={challenge} />}
    >
      {obstacle ? (
        <>
          <Button {...button} aria-disabled aria-describedby={id}>
            {label}
          </Button>
          <p id={id} className={styles.obstacle}>
            {obstacle}
          </p>
        </>
      ) : (
        <AcceptButton {...button} label={label} busy={busy} onAccept={onTake} />
      )}
    </Row>
  );
}
