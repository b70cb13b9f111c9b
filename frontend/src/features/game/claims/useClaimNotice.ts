import { useState } from 'react';
import type { StartedGame } from '../../../api/games';
import { useNow } from '../../../ui/useNow';
import { claimNotice, type ClaimNotice } from './claimNotice';

export function useClaimNotice(game: StartedGame): ClaimNotice | null {
  // Any request by the opponent restarts their minute, which must not make the notice blink.
  const [absenceTold, setAbsenceTold] = useState(false);
  const notice = claimNotice(game, useNow(1000), absenceTold);
  if (absenceTold !== (notice?.ground === 'left')) setAbsenceTold(!absenceTold);
  return notice;
}
