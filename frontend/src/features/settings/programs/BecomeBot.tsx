import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { useMyActivity } from '../../../api/activity';
import { api, unwrap } from '../../../api/client';
import { useProfile } from '../../../api/profile';
import { changeUser } from '../../../api/session';
import type { Me } from '../../../api/types';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { InlineError } from '../../../ui/InlineError';
import { Section } from '../../../ui/Page';
import styles from '../AccountPage.module.css';

export function BecomeBot({ user }: { user: Me }) {
  const id = useId();
  const finished = useProfile(user.username).data?.totalGames ?? 0;
  const underWay = useMyActivity()?.games.length ?? 0;
  // The server knows of more obstacles, and names them when it refuses.
  const hasPlayed = finished + underWay > 0;
  const become = useMutation({ mutationFn: () => changeUser(() => unwrap(api.POST('/me/bot'))) });
  const label = t`Make this account a bot`;

  function explain() {
    if (user.bot)
      return t`This account is a bot. Its program plays with a token that may read and play.`;
    return hasPlayed
      ? t`An account that has games cannot become a bot. Register a new one for your program.`
      : t`If a program will play for this account, mark it, so that its opponents know.`;
  }

  return (
    <Section title={t`Bot account`}>
      <Card className={styles.linked}>
        <p id={id} aria-live="polite">
          {explain()}
        </p>
        {!user.bot && hasPlayed && (
          <Button aria-disabled aria-describedby={id}>
            {label}…
          </Button>
        )}
        {!user.bot && !hasPlayed && (
          <AskFirstButton
            label={label}
            question={t`Become a bot, for good?`}
            consequence={t`This cannot be undone. A bot is marked wherever its name shows, plays no rated games, and cannot be paired with strangers or take a person’s challenge.`}
            busy={become.isPending}
            onConfirm={() => become.mutate()}
          />
        )}
        <InlineError error={become.error} />
      </Card>
    </Section>
  );
}
