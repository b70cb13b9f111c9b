import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Navigate } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { gamePath } from '../../api/games';
import { useSession } from '../../api/session';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { Page, Section } from '../../ui/Page';
import { Wall } from '../tictactoe/Wall';
import { ComputerOffer } from './ComputerOffer';
import styles from './QueuePage.module.css';
import { Search } from './Search';

/** Opening this screen joins nothing, so a reload or Back never starts a search. */
export function QueuePage() {
  const { user, loading } = useSession();
  const activity = useMyActivity();
  const { gameId, timeControl } = activity?.queue ?? {};
  const entry = activity?.queue?.status === 'waiting' ? activity.queue : null;
  const known = !loading && (!user || activity !== undefined);
  // A visitor who searches becomes a guest, which must not take the form away.
  const [opened, setOpened] = useState(known);
  if (known && !opened) setOpened(true);

  // An untimed match can last for days, and is no reason not to search again.
  if (gameId && timeControl) return <Navigate to={gamePath(gameId)} replace />;
  if (!opened) return <AwaitingServer />;
  if (user?.bot) {
    return (
      <Message
        title={t`Pairing is for people`}
        actions={
          <ButtonLink variant="primary" to="/new?opponent=open">{t`Leave a challenge`}</ButtonLink>
        }
      >
        {t`A bot plays by invite, by its own open challenge, and in tournaments that allow bots.`}
      </Message>
    );
  }
  return (
    <Page width="wide">
      <Search entry={entry} />
      {entry && <ComputerOffer />}
      {entry && (
        <Section title={t`Tic-tac-toe while you wait`}>
          <p className={styles.aside}>
            <Trans>
              Pick a square on any open board. You will be taken to your game when it is ready.
            </Trans>
          </p>
          <Wall />
        </Section>
      )}
    </Page>
  );
}
