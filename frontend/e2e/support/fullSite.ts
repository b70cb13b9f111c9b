import { test, type ProfileOptions } from './fixtures';
import { freePort } from './freePort';
import { startMailServer } from './mailServer';
import { startProvider } from './provider';
import { startPushService } from './pushService';
import { startServer } from './server';

async function startFullSite(moreFlags: string[]) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const [mail, provider, push] = await Promise.all([
    startMailServer(),
    startProvider(address),
    startPushService(),
  ]);
  const flags = ['--public-url', address, ...mail.flags, ...provider.flags, ...push.flags];
  const server = await startServer([...flags, ...moreFlags], port);
  return { address, mail, provider, push, server };
}

/** Gives a file's tests a server of their own, with mail, an OpenID provider and a push service. */
export function useFullSite(flags: string[] = []) {
  let site: Awaited<ReturnType<typeof startFullSite>>;
  test.beforeAll(async () => {
    site = await startFullSite(flags);
  });
  test.afterAll(async () => {
    for (const part of [site.server, site.mail, site.provider, site.push]) await part.stop();
  });
  return {
    site: () => site,
    onOwnServer: (options?: ProfileOptions): ProfileOptions => ({
      baseURL: site.address,
      provider: site.provider.issuer,
      reducedMotion: 'reduce',
      ...options,
    }),
  };
}
