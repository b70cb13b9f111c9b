const keyFor = (gameId: string) => `sneaky-town:chat-read:${gameId}`;

/** Kept by the tab, so that a reload does not make old messages news again. */
export function loadLastRead(gameId: string): string | null {
  try {
    return sessionStorage.getItem(keyFor(gameId));
  } catch {
    return null;
  }
}

export function saveLastRead(gameId: string, messageId: string): void {
  try {
    sessionStorage.setItem(keyFor(gameId), messageId);
  } catch {
    // Where storage is blocked, the mark lasts until a reload.
  }
}
