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
  // Keyed, so that it redirects again if signing out navigates after it has.
  if (door === 'shut') return <Navigate key={key} to="/login" state={returnPath} replace />;
  return <Outlet />;
}
