import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import { isMissing } from '../../api/client';
import { canonicalId } from '../../api/games';
import { reconnect, useTopic } from '../../api/socket';
import { AwaitingServer } from '../../ui/AwaitingServer';
import { ButtonLink } from '../../ui/Button';
import { ErrorState } from '../../ui/ErrorState';
import { Message } from '../../ui/Message';
import { useChange } from '../../ui/useChange';
import type { Live } from './live';
import { useTournament } from './tournamentApi';

interface Props {
  id: string;
  children: (live: Live) => ReactNode;
}

/** Subscribes to a tournament, and shows a loading or error state until it arrives. */
export function WithTournament({ id: typed, children }: Props) {
  const id = canonicalId(typed);
  const { frame, error, era } = useTopic(`tournament:${id}`);
  const { data: answer, refetch } = useTournament(id);
  // A restore can have lowered the version, and an old answer would then outrank every frame.
  useChange(frame && era, () => void refetch());

  if (frame) {
    // On a crowded page, a frame can be seconds behind the answer to a write.
    const isAhead = answer && answer.version > frame.tournament.version;
    return (
      <Fragment key={id}>{children(isAhead ? { ...frame, tournament: answer } : frame)}</Fragment>
    );
  }
  if (isMissing(error)) {
    return (
      <Message
        title={t`No such tournament`}
        actions={<ButtonLink to="/tournaments">{t`All tournaments`}</ButtonLink>}
      >
        {t`There is no tournament at this address. Check that the whole link was copied.`}
      </Message>
    );
  }
  return error ? <ErrorState error={error} onRetry={reconnect} /> : <AwaitingServer />;
}
