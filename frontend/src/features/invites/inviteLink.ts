interface Site {
  shareUrl: string | null;
  loopbackOnly: boolean;
}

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

function isLoopback(origin: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(origin).hostname,
  );
}

/** The link to send. A loopback address means nothing on another device, so the site's own wins. */
export function inviteLink(code: string, pageOrigin: string, site: Site | undefined) {
  const origin = isLoopback(pageOrigin) ? (site?.shareUrl ?? pageOrigin) : pageOrigin;
  return {
    url: origin.replace(/\/+$/, '') + invitePath(code),
    thisMachineOnly: isLoopback(origin) && site?.loopbackOnly === true,
  };
}
