import { NavLink } from 'react-router';
import { useMyActivity, useSession } from '../api/session';
import { incomingInvites } from '../features/invites/incomingInvites';
import { Badge } from '../ui/Badge';

/** The number of games and invites that wait for the user, if any do. */
export function WaitingBadge() {
  const { user } = useSession();
  const activity = useMyActivity();
  const turns = activity?.games.filter((game) => game.waitingForYou).length ?? 0;
  const count = turns + incomingInvites(activity?.invites, user).length;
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
