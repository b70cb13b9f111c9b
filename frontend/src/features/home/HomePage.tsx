import { Link } from 'react-router';
import { useAccess } from '../../api/site';
import { Page, Section } from '../../ui/Page';
import { SignInFirst } from '../accounts/SignInFirst';
import { BoardArt } from '../board/BoardArt';
import { CurrentGames } from '../history/CurrentGames';
import { useGamesUnderWay } from '../history/useGamesUnderWay';
import { InviteCodeForm } from '../invites/InviteCodeForm';
import { InviteList } from '../invites/InviteList';
import styles from './HomePage.module.css';
import { TutorialInvite } from './TutorialInvite';
import { WaysToPlay } from './WaysToPlay';

const MOST_GAMES_SHOWN = 5;

export function HomePage() {
  const games = useGamesUnderWay() ?? [];
  const { mustSignIn } = useAccess();
  return (
    <Page width="wide">
      <div className={styles.home}>
        <div className={styles.pitch}>
          <h1>You know half of where the treasure lies.</h1>
          <p>
            Your opponent knows the other half. Place your stones, read their bluffs, and end the
            round when you think you are ahead. <Link to="/rules">Read the rules</Link>
          </p>
          <TutorialInvite />
        </div>
        {mustSignIn ? <SignInFirst /> : <WaysToPlay />}
        <div className={styles.yours}>
          <InviteList />
          {games.length > 0 && (
            <Section title="Your games">
              <CurrentGames games={games.slice(0, MOST_GAMES_SHOWN)} />
              {games.length > MOST_GAMES_SHOWN && <Link to="/games">All {games.length} games</Link>}
            </Section>
          )}
          <div className={styles.art}>
            <BoardArt />
          </div>
        </div>
        <InviteCodeForm />
      </div>
    </Page>
  );
}
