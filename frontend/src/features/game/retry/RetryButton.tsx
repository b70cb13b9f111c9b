import type { ComponentProps } from 'react';
import { api, unwrap } from '../../../api/client';
import type { ComputerLevel, Game } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import { useStartGame } from '../../computer/useStartGame';

type Origin = NonNullable<Game['retryOf']>;

interface Props extends ComponentProps<typeof Button> {
  from: Origin;
  level?: ComputerLevel | null;
}

/** Starts a game against the computer from a position of a finished round. */
export function RetryButton({ from, level, ...button }: Props) {
  const retry = useStartGame(({ gameId, roundNumber, turnNumber }: Origin) =>
    unwrap(
      api.POST('/games/{id}/rounds/{n}/retry', {
        params: { path: { id: gameId, n: roundNumber } },
        body: { turnNumber, level: level ?? 'hard' },
      }),
    ),
  );
  return (
    <>
      <Button
        {...button}
        busy={retry.isPending || retry.isSuccess}
        onClick={() => retry.mutate(from)}
      />
      <InlineError error={retry.error} />
    </>
  );
}
