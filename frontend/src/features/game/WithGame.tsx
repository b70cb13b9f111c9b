import { Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { isMissing } from '../../api/client';
import { reconnect, useTopic } from '../../api/socket';
import type { Game } from '../../api/types';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { ErrorState } from '../../ui/ErrorState';
import { Message } from '../../ui/Message';

/** Follows the game that the address names, standing in for it until it has arrived. */
export function WithGame({ children }: { children: (game: Game) => ReactNode }) {
  const { id = '' } = useParams();
  const { frame, error } = useTopic(`game:${id}`);

  // Keyed, so that nothing of one game is carried into its rematch.
  if (frame) return <Fragment key={frame.game.id}>{children(frame.game)}</Fragment>;
  if (isMissing(error)) {
    return (
      <Message title="No such game" actions={<ButtonLink to="/">Back to the start</ButtonLink>}>
        There is no game at this address. Check that the whole link was copied.
      </Message>
    );
  }
  if (error) return <ErrorState error={error} onRetry={reconnect} />;
  return <AwaitingServer />;
}
