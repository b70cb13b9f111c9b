import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { useAccess } from '../../api/site';
import { useTopic } from '../../api/socket';
import { Page, Section } from '../../ui/Page';
import { SignInFirst } from '../accounts/SignInFirst';
import { BoardArt } from '../board/BoardArt';
import { CurrentGames } from '../history/CurrentGames';
import { useGamesUnderWay } from '../history/useGamesUnderWay';
import { InviteCodeForm } from '../invites/InviteCodeForm';
import { ReceivedInvites, SentInvites } from '../invites/InviteList';
import { Challenges } from '../lobby/Challenges';
import { OnlinePlayers } from '../lobby/OnlinePlayers';
import { OnlineBots } from '../players/OnlineBots';
import { NextTournament } from '../schedule/NextTournament';
import styles from './HomePage.module.css';
import { SiteNotice } from './SiteNotice';
import { TutorialInvite } from './TutorialInvite';
import { WaysToPlay } from './WaysToPlay';

const MOST_GAMES_SHOWN = 5;
const MOST_BOTS_SHOWN = 3;

export function HomePage() {
  const games = useGamesUnderWay() ?? [];
  const count = games.length;
  const { mustSignIn } = useAccess();
  const listed = useTopic('lobby').frame?.challenges.map(({ id }) => id);
  return (
    <Page width="wide">
      <SiteNotice />
      <div className={styles.home}>
        <div className={styles.pitch}>
          <h1>
            <Trans>You know half of where the treasure lies.</Trans>
          </h1>
          <p>
            <Trans>
              Your opponent knows the other half. Place your stones, read their bluffs, and end the
              round when you think you are ahead. <Link to="/rules">Read the rules</Link>
            </Trans>
          </p>
          <TutorialInvite />
        </div>
        <div className={styles.yours}>
          <ReceivedInvites />
          {count > 0 && (
            <Section title={t`Your games`}>
              <CurrentGames games={games.slice(0, MOST_GAMES_SHOWN)} />
              {count > MOST_GAMES_SHOWN && (
                <Link to="/games">
                  <Plural value={count} other="All # games" />
                </Link>
              )}
            </Section>
          )}
        </div>
        <div className={styles.ways}>{mustSignIn ? <SignInFirst /> : <WaysToPlay />}</div>
        <div className={styles.lobby}>
          {!mustSignIn && (
            <>
              <Challenges />
              <SentInvites except={listed} />
              <OnlinePlayers />
              <OnlineBots most={MOST_BOTS_SHOWN} />
              <NextTournament />
            </>
          )}
          <InviteCodeForm />
          <div className={styles.art}>
            <BoardArt />
          </div>
        </div>
      </div>
    </Page>
  );
}
