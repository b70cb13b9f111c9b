import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const DEFAULT_BINARY = resolve(import.meta.dirname, '../../../target/debug/sneaky-town');
const START_TIMEOUT_MS = 60_000;

/** The environment without the settings that would point the server at someone's real data. */
function isolatedEnvironment() {
  const isSetting = (name: string) =>
    name === 'DATABASE_URL' || /^SNEAKY_TOWN_(HOST|PUBLIC_URL)$/.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name)));
}

/** Starts a server on a database of its own. */
export async function startServer(flags: string[] = [], port = 0) {
  const binary = process.env.SNEAKY_TOWN_BIN ?? DEFAULT_BINARY;
  if (!existsSync(binary))
    throw new Error(`No server at ${binary}: run cargo build, or set SNEAKY_TOWN_BIN.`);

  const dataDir = await mkdtemp(join(tmpdir(), 'sneaky-town-e2e-'));
  const server = spawn(
    binary,
    ['serve', '--port', String(port), '--data-dir', dataDir, '--no-rate-limits', ...flags],
    {
      env: isolatedEnvironment(),
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  let log = '';
  server.stderr.on('data', (chunk) => (log += String(chunk)));
  const exited = new Promise((done) => server.once('close', done));

  async function stop() {
    server.kill('SIGTERM');
    await exited;
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  const output = createInterface(server.stdout);
  const lines: string[] = [];
  output.on('line', (line) => lines.push(line));

  /** What the pattern's group matches in the server's output, once it is printed. */
  async function printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(lines.join('\n'))?.[1];
      if (found) return found;
      await once(output, 'line');
    }
  }

  const address = await new Promise<string | undefined>((settle) => {
    setTimeout(settle, START_TIMEOUT_MS, undefined).unref();
    server.once('exit', () => settle(undefined));
    void printed(/is ready at (\S+)/).then(settle);
  });
  if (!address) {
    await stop();
    throw new Error(`The server did not start:\n${log}`);
  }
  return { address, printed, stop };
}

/** Starts the server for the run in several browsers, unless E2E_BASE_URL names one. Returns its teardown. */
export default async function globalSetup() {
  if (process.env.E2E_BASE_URL) return;
  const { address, stop } = await startServer();
  process.env.E2E_BASE_URL = address;
  return stop;
}
