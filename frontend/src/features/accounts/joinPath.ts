export function joinPath(code: string): string {
  return `/join#token=${encodeURIComponent(code)}`;
}
