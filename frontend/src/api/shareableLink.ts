import type { Site } from './types';

function isLoopback(origin: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(origin).hostname,
  );
}

/** The link to send. A loopback address means nothing on another device, so the site's own wins. */
export function shareableLink(
  path: string,
  pageOrigin: string,
  site: Pick<Site, 'shareUrl' | 'loopbackOnly'> | undefined,
) {
  const origin = isLoopback(pageOrigin) ? (site?.shareUrl ?? pageOrigin) : pageOrigin;
  return {
    url: origin.replace(/\/+$/, '') + path,
    thisMachineOnly: isLoopback(origin) && site?.loopbackOnly === true,
  };
}
