import { useState } from 'react';
import { otherSeat } from '../../api/seats';
import { useTopic } from '../../api/socket';
import type { Game } from '../../api/types';
import { playSound } from '../../ui/sound';
import { useChange } from '../../ui/useChange';
import { loadLastRead, saveLastRead } from './lastRead';
import { countUnread } from './unread';
import { useWholeChat } from './useWholeChat';

export type Chat = NonNullable<ReturnType<typeof useChat>>;

/** A game's chat, live. Null for a watcher, and against the computer or a deleted account. */
export function useChat(game: Game) {
  const { id: gameId, you } = game;
  const other = you && game[otherSeat(you)];
  const opponent = other && !other.computer && !other.deleted ? other : null;
  const { frame, error } = useTopic(opponent && (`chat:${gameId}` as const));
  const [lastReadId, setLastReadId] = useState(() => loadLastRead(gameId));
  const messages = useWholeChat(gameId, frame);
  const latestHeard = messages?.findLast(({ player }) => player !== you);
  const unread = frame && you ? countUnread(frame.messages, you, lastReadId) : 0;

  useChange(frame && unread, (now, before) => {
    if (now > before) playSound('notify');
  });

  if (!you || !opponent) return null;
  return {
    gameId,
    you,
    opponent,
    /** Undefined until they have arrived. */
    messages,
    muted: frame?.muted ?? false,
    error,
    unread,
    markRead: () => {
      if (!latestHeard) return;
      setLastReadId(latestHeard.id);
      saveLastRead(gameId, latestHeard.id);
    },
  };
}
