import { plural, t } from '@lingui/core/macro';
import type { Game, Rating, RatingRange, TimeControl, User, WinCondition } from './types';

/** "5 min", "45 s" or "1 min 30 s". */
export function formatDuration(totalSeconds: number): string {
  const minutes = Math.floor(totalSeconds / 60);
  const seconds = totalSeconds % 60;
  if (minutes === 0) return t`${seconds} s`;
  return seconds === 0 ? t`${minutes} min` : t`${minutes} min ${seconds} s`;
}

export function formatTimeControl(timeControl: TimeControl | null): string {
  if (!timeControl) return t`Untimed`;
  const { startingSeconds, incrementSeconds } = timeControl;
  const startingTime = formatDuration(startingSeconds);
  return incrementSeconds === 0 ? startingTime : t`${startingTime} + ${incrementSeconds} s`;
}

type Pace = Pick<Game, 'timeControl'> & Partial<Pick<Game, 'daysPerMove'>>;

/** A game's clock, or its days per move. */
export function formatPace({ timeControl, daysPerMove }: Pace): string {
  if (!daysPerMove) return formatTimeControl(timeControl);
  return plural(daysPerMove, { one: '# day per move', other: '# days per move' });
}

export function formatWinCondition(winCondition: WinCondition): string {
  if (winCondition.type === 'openEnded') return t`Open-ended`;
  if (winCondition.type === 'leadByN') {
    const { lead } = winCondition;
    return t`Lead by ${lead}`;
  }
  const { targetWins } = winCondition;
  return t`First to ${targetWins}`;
}

/** A game's settings as short facts, with "Tournament", "Rated" and "Unlisted" where they apply. */
export function formatTerms(
  game: Pace &
    Pick<Game, 'winCondition' | 'rated'> &
    Partial<Pick<Game, 'unlisted' | 'tournamentId'>>,
): string[] {
  return [
    ...(game.tournamentId ? [t`Tournament`] : []),
    formatWinCondition(game.winCondition),
    formatPace(game),
    ...(game.rated ? [t`Rated`] : []),
    ...(game.unlisted ? [t`Unlisted`] : []),
  ];
}

/** The display name, or null if there is none or it equals the username. */
export function distinctDisplayName({ displayName, username }: User): string | null {
  return displayName && displayName !== username ? displayName : null;
}

/** A username for a sentence, where a bot's mark cannot be drawn. */
export function markedName({ username, bot }: Pick<User, 'username' | 'bot'>): string {
  return bot ? t`${username} (bot)` : username;
}

/** "1612", or "1500?" while it is provisional. */
export function formatRating({ value, provisional }: Rating): string {
  return provisional ? `${value}?` : String(value);
}

export function formatRatingRange({ min, max }: RatingRange): string {
  return t`Ratings ${min}–${max}`;
}

/** "+12", "−8" or "±0". */
export function formatRatingChange(change: number): string {
  if (change === 0) return '±0';
  return change > 0 ? `+${change}` : `−${-change}`;
}
