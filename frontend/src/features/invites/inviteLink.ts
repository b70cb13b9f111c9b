export function invitePath(code: string): string {
  return `/invite/${encodeURIComponent(code)}`;
}

/** The code in what someone typed or pasted: any case, with spaces or hyphens, or a whole link. */
export function parseInviteCode(text: string): string | null {
  const typed = /\/invite\/([^/?#\s]+)/i.exec(text)?.[1] ?? text;
  const code = typed.replace(/[\s\p{Pd}]|[.,!)]+$/gu, '').toUpperCase();
  return /^[A-Z0-9]{8}$/.test(code) ? code : null;
}

/** "ABCD-EFGH", which is easier to read aloud. */
export function formatInviteCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
