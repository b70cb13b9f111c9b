import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useMyActivity } from '../../api/activity';
import { currentPath } from '../../api/basePath';
import { gamePath, tournamentPath } from '../../api/games';
import { serverNow } from '../../api/serverClock';
import type { GameSummary } from '../../api/types';
import { useTimeout } from '../../ui/useTimeout';
import { useCallToBoard } from './useCallToBoard';

/** Enough to read who won. The next game's clock is running meanwhile. */
const RESULT_SHOWN_MS = 3000;
const JUST_PAIRED_MS = 10_000;

/** A new guest can be paired before their socket has heard anything. */
function hasJustJoinedFor({ tournamentId, createdAt }: GameSummary): boolean {
  const isFresh = serverNow() - Date.parse(createdAt) < JUST_PAIRED_MS;
  return isFresh && tournamentId !== null && currentPath() === tournamentPath(tournamentId);
}

/** Calls this tab to each timed game that a tournament pairs its user for. */
export function TournamentCalls() {
  const games = useMyActivity()?.games;
  const { call, notice } = useCallToBoard();
  const known = useRef<GameSummary[]>(undefined);
  const resultShownUntil = useRef(0);
  const [latest, setLatest] = useState<{ gameId: string; waitMs: number } | null>(null);
  const isInPlay = games?.some(({ id }) => id === latest?.gameId) ?? false;

  const hear = useEffectEvent((now: GameSummary[]) => {
    const before = known.current;
    known.current = now;
    const isOnScreen = ({ id }: GameSummary) => gamePath(id) === currentPath();
    if (before?.some(isOnScreen) && !now.some(isOnScreen))
      resultShownUntil.current = serverNow() + RESULT_SHOWN_MS;
    const isNew = (game: GameSummary) =>
      before ? !before.some(({ id }) => id === game.id) : hasJustJoinedFor(game);
    const paired = now.find((game) => game.tournamentId && game.timeControl && isNew(game));
    if (paired)
      setLatest({ gameId: paired.id, waitMs: Math.max(0, resultShownUntil.current - serverNow()) });
  });
  useEffect(() => {
    if (games) hear(games);
  }, [games]);

  useTimeout(
    () => {
      if (latest && isInPlay) call(latest.gameId, t`Your tournament game has begun.`);
    },
    latest?.waitMs ?? null,
    latest,
  );

  return isInPlay && notice;
}
