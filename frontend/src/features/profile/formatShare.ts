/** "42%". */
export function formatShare(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}
