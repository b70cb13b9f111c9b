import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { gamePath } from '../../api/games';
import type { RematchOffer } from '../../api/types';
import { PlayerName } from '../../ui/PlayerName';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useCallToBoard } from '../clocks/useCallToBoard';
import { fetchRematchId, takeCalledOffHere } from './rematchActions';

/** Tells the maker of an offer what became of it, and calls them to a rematch that has begun. */
export function RematchNews() {
  const { pathname } = useLocation();
  const offers = useMyActivity()?.rematches;
  const { call, notice } = useCallToBoard();
  const [outcome, setOutcome] = useState<{ offer: RematchOffer; rematchId: string | null } | null>(
    null,
  );

  async function findOut(offer: RematchOffer) {
    const rematchId = await fetchRematchId(offer.gameId).catch(() => undefined);
    // The screen of the old game goes to its rematch by itself.
    if (rematchId === undefined || (rematchId && pathname === gamePath(offer.gameId))) return;
    setOutcome({ offer, rematchId });
  }

  useChange(offers, (now, before) => {
    for (const offer of before) {
      if (now.some(({ gameId }) => gameId === offer.gameId)) continue;
      if (!takeCalledOffHere(offer.gameId) && offer.yours) void findOut(offer);
    }
    if (now.some(({ gameId }) => gameId === outcome?.offer.gameId)) setOutcome(null);
  });

  // Not in `findOut`, whose `call` would see the timed games as they were before its request.
  useChange(outcome, (now) => {
    if (now?.rematchId) call(now.rematchId, t`Your rematch has begun.`);
  });
  useChange(pathname, () => setOutcome(null));

  const opponent = outcome && <PlayerName user={outcome.offer.opponent} />;
  return (
    <>
      {notice}
      {outcome?.rematchId === null && (
        <Toast onDismiss={() => setOutcome(null)}>
          <Trans>The rematch with {opponent} is off.</Trans>
        </Toast>
      )}
    </>
  );
}
