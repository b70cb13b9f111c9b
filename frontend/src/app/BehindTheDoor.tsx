import { Navigate, Outlet, useLocation } from 'react-router';
import { useDoor } from '../api/door';
import { useReturnPath } from '../features/accounts/returnPath';
import { Loading } from '../ui/Loading';

/** The screens that a members-only site keeps from strangers, who are sent to sign in. */
export function BehindTheDoor() {
  const door = useDoor();
  const { key } = useLocation();
  const returnPath = useReturnPath();
  if (door === 'unknown') return <Loading />;
  // Keyed, since signing out navigates too, and may do so after this has.
  if (door === 'shut') return <Navigate key={key} to="/login" state={returnPath} replace />;
  return <Outlet />;
}
