import type { ChatMessage, Seat } from '../../api/types';

type Line = Pick<ChatMessage, 'id' | 'player'>;

/** The messages after the last that the viewer read or wrote. */
export function countUnread(messages: readonly Line[], you: Seat, lastReadId: string | null) {
  const seen = messages.findLastIndex(({ id, player }) => player === you || id === lastReadId);
  return messages.length - 1 - seen;
}
