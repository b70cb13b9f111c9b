import { Navigate, useSearchParams } from 'react-router';
import { COSTLIEST_TURN } from '../../api/games';
import { costliestOf } from '../analysis/mistakes';
import type { Replay } from './useReplay';

/** Follows a link to the viewer's costliest move, once the analysis has said which it is. */
export function JumpToCostliest({ replay: { analysis, table, address } }: { replay: Replay }) {
  const [params] = useSearchParams();
  if (params.get('turn') !== COSTLIEST_TURN || !analysis?.data) return null;
  const turn = costliestOf(analysis.data.mistakes, table.you)?.turnNumber ?? 1;
  return <Navigate to={address({ turn })} replace />;
}
