import { NavLink, useLocation } from 'react-router';
import { gamePath } from '../api/games';
import { useMyActivity, useSession } from '../api/session';
import { incomingInvites } from '../features/invites/incomingInvites';
import { Badge } from '../ui/Badge';

/** The number of games and invites that wait for the user, apart from the game on screen. */
export function WaitingBadge() {
  const { user } = useSession();
  const activity = useMyActivity();
  const { pathname } = useLocation();
  const games = activity?.games ?? [];
  const turns = games.filter(({ id, waitingForYou }) => waitingForYou && gamePath(id) !== pathname);
  const count = turns.length + incomingInvites(activity?.invites, user).length;
  return <Badge count={count} meaning="waiting for you" />;
}

export function NavLinks() {
  return (
    <>
      <NavLink to="/" end>
        Play
      </NavLink>
      <NavLink to="/games" end>
        My games <WaitingBadge />
      </NavLink>
      <NavLink to="/learn">Learn</NavLink>
      <NavLink to="/rules">Rules</NavLink>
      <NavLink to="/watch">Watch</NavLink>
      <NavLink to="/leaderboard">Leaderboard</NavLink>
      <NavLink to="/tictactoe">Tic-tac-toe</NavLink>
    </>
  );
}
