import type { Game, Rating, TimeControl, User, WinCondition } from './types';

/** "5 min", "45 s" or "1 min 30 s". */
export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return seconds % 60 === 0 ? `${minutes} min` : `${minutes} min ${seconds % 60} s`;
}

export function formatTimeControl(timeControl: TimeControl | null): string {
  if (!timeControl) return 'Untimed';
  const { startingSeconds, incrementSeconds } = timeControl;
  const bank = formatDuration(startingSeconds);
  return incrementSeconds === 0 ? bank : `${bank} + ${incrementSeconds} s`;
}

export function formatWinCondition(winCondition: WinCondition): string {
  return winCondition.type === 'firstToN' ? `First to ${winCondition.targetWins}` : 'Open-ended';
}

/** A game's settings as short facts, with "Rated" and "Unlisted" where they apply. */
export function formatTerms(
  game: Pick<Game, 'winCondition' | 'timeControl' | 'rated'> & { unlisted?: boolean },
): string[] {
  return [
    formatWinCondition(game.winCondition),
    formatTimeControl(game.timeControl),
    ...(game.rated ? ['Rated'] : []),
    ...(game.unlisted ? ['Unlisted'] : []),
  ];
}

/** A display name that adds something to the username. */
export function distinctDisplayName({ displayName, username }: User): string | null {
  return displayName && displayName !== username ? displayName : null;
}

/** "1612", or "1500?" while it rests on too few games. */
export function formatRating({ value, provisional }: Rating): string {
  return provisional ? `${value}?` : String(value);
}

/** "+12", "−8" or "±0". */
export function formatRatingChange(change: number): string {
  if (change === 0) return '±0';
  return change > 0 ? `+${change}` : `−${-change}`;
}
