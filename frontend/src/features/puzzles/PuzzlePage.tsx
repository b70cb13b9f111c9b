import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useParams } from 'react-router';
import { isMissing } from '../../api/client';
import { usePuzzle } from '../../api/puzzles';
import { ButtonLink } from '../../ui/Button';
import { ErrorState } from '../../ui/ErrorState';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { useTitle } from '../../ui/useTitle';
import { PuzzleTable } from './PuzzleTable';
import { titleOf } from './words';

function OnePuzzle({ which }: { which: number | 'today' }) {
  const { data, error, refetch } = usePuzzle(which);
  // A visitor's first move makes a guest, which empties every query. The board must stay.
  const [puzzle, setPuzzle] = useState(data);
  if (data && data !== puzzle) setPuzzle(data);
  useTitle(puzzle ? titleOf(puzzle) : t`Puzzles`);

  if (puzzle) return <PuzzleTable key={puzzle.number} puzzle={puzzle} />;
  if (isMissing(error)) {
    return (
      <Message
        title={t`No such puzzle`}
        actions={
          <ButtonLink variant="primary" to="/puzzles">
            <Trans>Today’s puzzle</Trans>
          </ButtonLink>
        }
      >
        <Trans>There is no puzzle with that number.</Trans>
      </Message>
    );
  }
  return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />;
}

export function PuzzlePage() {
  const { number } = useParams();
  return <OnePuzzle key={number} which={number === undefined ? 'today' : Number(number)} />;
}
