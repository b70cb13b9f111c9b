export const eitherOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a real minus sign, which screen readers pronounce. */
export function formatPoints(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}
