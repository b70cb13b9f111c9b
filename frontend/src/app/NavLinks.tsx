import { plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { NavLink, useLocation } from 'react-router';
import { useMyActivity } from '../api/activity';
import { gamePath } from '../api/games';
import { useSession } from '../api/session';
import { incomingInvites } from '../features/invites/incomingInvites';
import { Badge } from '../ui/Badge';

/** The number of games, invites and `others` that wait for the user, apart from the game on screen. */
export function WaitingBadge({ others = 0 }: { others?: number }) {
  const { user } = useSession();
  const activity = useMyActivity();
  const { pathname } = useLocation();
  const games = activity?.games ?? [];
  const turns = games.filter(({ id, waitingForYou }) => waitingForYou && gamePath(id) !== pathname);
  const count = turns.length + incomingInvites(activity?.invites, user).length + others;
  return <Badge count={count} meaning={plural(count, { other: 'waiting for you' })} />;
}

export function NavLinks() {
  return (
    <>
      <NavLink to="/" end>
        <Trans>Play</Trans>
      </NavLink>
      <NavLink to="/games" end>
        <Trans>My games</Trans> <WaitingBadge />
      </NavLink>
      <NavLink to="/learn">
        <Trans>Learn</Trans>
      </NavLink>
      <NavLink to="/rules">
        <Trans>Rules</Trans>
      </NavLink>
      <NavLink to="/watch">
        <Trans>Watch</Trans>
      </NavLink>
      <NavLink to="/tournaments">
        <Trans>Tournaments</Trans>
      </NavLink>
      <NavLink to="/players">
        <Trans>Players</Trans>
      </NavLink>
      <NavLink to="/leaderboard">
        <Trans>Leaderboard</Trans>
      </NavLink>
      <NavLink to="/tictactoe">
        <Trans>Tic-tac-toe</Trans>
      </NavLink>
    </>
  );
}
