import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { formatTerms } from '../../api/format';
import { gamePath } from '../../api/games';
import { useWantsPopUps } from '../../api/notificationSettings';
import type { RematchOffer } from '../../api/types';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { PlayerName } from '../../ui/PlayerName';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { AcceptButton } from '../invites/AcceptButton';
import { VariantNote } from '../variants/VariantNote';
import { callOffRematch, useAcceptRematch } from './rematchActions';

// More would bury the screen. The rest move up as these are answered.
const MOST_AT_ONCE = 2;

function Offer({ offer, onDismiss }: { offer: RematchOffer; onDismiss: () => void }) {
  const accept = useAcceptRematch(offer.gameId);
  const callOff = useMutation({ mutationFn: () => callOffRematch(offer.gameId) });
  const busy = accept.isPending || callOff.isPending;
  const opponent = <PlayerName user={offer.opponent} />;
  return (
    <Toast
      onDismiss={onDismiss}
      actions={
        <>
          {!offer.yours && (
            <AcceptButton
              label={t`Accept`}
              size="small"
              busy={busy}
              onAccept={() => accept.mutate()}
            />
          )}
          <Button size="small" busy={busy} onClick={() => callOff.mutate()}>
            {offer.yours ? t`Withdraw` : t`Decline`}
          </Button>
          <InlineError error={accept.error ?? callOff.error} />
        </>
      }
    >
      {offer.yours ? (
        <Trans>You have offered {opponent} a rematch</Trans>
      ) : (
        <Trans>{opponent} offers a rematch</Trans>
      )}
      <small>{formatTerms(offer).join(' · ')}</small>
      <VariantNote offer={offer} />
    </Toast>
  );
}

const keyOf = ({ gameId, yours }: RematchOffer) => `${gameId}/${String(yours)}`;

/** Offers of a rematch, to the user and from them, on every screen but that of their game. */
export function RematchToasts() {
  const { pathname } = useLocation();
  const offers = useMyActivity()?.rematches;
  const wanted = useWantsPopUps();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const elsewhere =
    offers?.filter(({ gameId, yours }) => (wanted || yours) && gamePath(gameId) !== pathname) ?? [];

  useChange(offers, (now, before) => {
    const known = before.map(keyOf);
    if (elsewhere.some((offer) => !offer.yours && !known.includes(keyOf(offer))))
      playSound('notify');
    // An offer that is made again is news again.
    setDismissed((keys) => keys.filter((key) => now.map(keyOf).includes(key)));
  });

  return elsewhere
    .filter((offer) => !dismissed.includes(keyOf(offer)))
    .sort((one, other) => Number(one.yours) - Number(other.yours))
    .slice(0, MOST_AT_ONCE)
    .map((offer) => (
      <Offer
        key={keyOf(offer)}
        offer={offer}
        onDismiss={() => setDismissed([...dismissed, keyOf(offer)])}
      />
    ));
}
