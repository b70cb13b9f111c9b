import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A name for this machine that the browser does not trust as it does localhost. */
export const INSECURE_HOST = 'sneaky-town.test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = [...onPath, ...MAC_APPS].find((path) => existsSync(path));
  if (!found)
    throw new Error('The browser tests need Chromium: install it, or set CHROMIUM to its path.');
  return found;
}

/** The same browser without its windows, if that is installed beside it. It needs 40% less CPU. */
export function findLightestChromium(): string {
  const shell = `${findChromium()}-headless-shell`;
  return existsSync(shell) ? shell : findChromium();
}
