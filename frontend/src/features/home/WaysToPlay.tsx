import { useId } from 'react';
import { Button, ButtonLink } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { InlineError } from '../../ui/InlineError';
import { QUEUE_TERMS, useJoinQueue } from '../matchmaking/queueActions';
import styles from './WaysToPlay.module.css';

function Way({
  id,
  icon,
  name,
  detail,
}: {
  id: string;
  icon: IconName;
  name: string;
  detail: string;
}) {
  return (
    <>
      <Icon name={icon} className={styles.icon} />
      <span className={styles.text}>
        <span id={`${id}-name`}>{name}</span>
        <small id={`${id}-detail`}>{detail}</small>
      </span>
      <Icon name="arrow" className={styles.arrow} />
    </>
  );
}

const namedBy = (id: string) => ({
  'aria-labelledby': `${id}-name`,
  'aria-describedby': `${id}-detail`,
});

export function WaysToPlay() {
  const join = useJoinQueue();
  const friend = useId();
  const stranger = useId();
  return (
    <div className={styles.ways}>
      <ButtonLink variant="primary" className={styles.way} to="/new" {...namedBy(friend)}>
        <Way
          id={friend}
          icon="link"
          name="Play a friend"
          detail="Send a link. Nobody has to sign up."
        />
      </ButtonLink>
      <Button
        className={styles.way}
        busy={join.isPending}
        onClick={() => join.mutate()}
        {...namedBy(stranger)}
      >
        <Way id={stranger} icon="search" name="Play a stranger" detail={QUEUE_TERMS} />
      </Button>
      <InlineError error={join.error} />
    </div>
  );
}
