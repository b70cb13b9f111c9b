import type { User } from './types';

export function profilePath(username: string): string {
  return `/users/${encodeURIComponent(username)}`;
}

/** The form that invites this player. */
export function challengePath(username: string): string {
  return `/new?username=${encodeURIComponent(username)}`;
}

/** Guests, bots and the computer play no rated games, so their number would mean nothing. */
export function hasRating(user: User): boolean {
  return !user.guest && !user.bot && !user.computer && !user.deleted;
}

/** A username as someone typed it, without the spaces or at sign that they may have added. */
export function typedUsername(text: string): string {
  return text.trim().replace(/^@/, '');
}
