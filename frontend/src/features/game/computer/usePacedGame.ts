import { useState } from 'react';
import type { StartedGame } from '../../../api/games';
import { useTimeout } from '../../../ui/useTimeout';
import { pauseBefore, whileThinking } from './pacing';

/** The game as it is to be shown. The computer answers at once, which would be hard to follow. */
export function usePacedGame(latest: StartedGame): StartedGame {
  const [shown, setShown] = useState(latest);
  const pause = pauseBefore(latest, shown);
  if (pause === 0 && shown !== latest) setShown(latest);
  useTimeout(() => setShown(latest), pause === 0 ? null : pause);

  return pause === 0 ? latest : whileThinking(latest, shown);
}
