import { useSession } from '../../api/session';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Page, PageHeading, Section } from '../../ui/Page';
import { NoRows } from '../../ui/Rows';
import { useTitle } from '../../ui/useTitle';
import { GuestNote } from '../accounts/GuestNote';
import { InviteList } from '../invites/InviteList';
import { CurrentGames } from './CurrentGames';
import { GameHistory } from './GameHistory';
import { useGamesUnderWay } from './useGamesUnderWay';

export function MyGamesPage() {
  useTitle('My games');
  const { user, loading } = useSession();
  const games = useGamesUnderWay();

  if (loading) return <AwaitingServer />;
  if (!user) {
    return (
      <Message
        title="No games yet"
        actions={
          <>
            <ButtonLink variant="primary" to="/">
              Start a game
            </ButtonLink>
            <ButtonLink to="/login" state="/games">
              Sign in
            </ButtonLink>
          </>
        }
      >
        Your games are listed here once you start one. If you have an account, sign in to see them.
      </Message>
    );
  }
  return (
    <Page width="medium">
      <PageHeading
        title="My games"
        action={
          <ButtonLink to="/new">
            <Icon name="plus" /> New game
          </ButtonLink>
        }
      >
        {user.guest && <GuestNote />}
      </PageHeading>
      <InviteList />
      <Section title="In progress">
        {!games && <Loading />}
        {games &&
          (games.length > 0 ? (
            <CurrentGames games={games} />
          ) : (
            <NoRows>No game is under way.</NoRows>
          ))}
      </Section>
      <Section title="Finished">
        <GameHistory
          player={user}
          statuses={['completed', 'abandoned']}
          empty="Finished games are kept here, with a replay of every round."
        />
      </Section>
    </Page>
  );
}
