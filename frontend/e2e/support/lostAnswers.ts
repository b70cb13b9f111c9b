import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, type Request } from '@playwright/test';

const SOURCE = join(import.meta.dirname, '../../src');

/** The spec that loses a write's answer. Those of hosts and programs need sites set up for them. */
function specFor(write: string) {
  if (/ \/me\/(tokens|bot|host)/.test(write)) return 'programs';
  return / \/(host\/|auth\/join-link)/.test(write) ? 'club' : 'lost-answers';
}

/** Every write in the app's code that falls to a spec, such as `POST /games/{id}/chat`. */
export function writesOfTheApp(spec: ReturnType<typeof specFor>): string[] {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
  const code = files
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(join(SOURCE, name), 'utf8'))
    .join();
  const commands = /type Command = (.*);/.exec(code)?.[1]?.match(/\w+/g) ?? [];
  const writes = [...code.matchAll(/api\s*\.(POST|PUT|PATCH|DELETE)\(\s*['`]([^'`]+)/g)].flatMap(
    ([, method = '', path = '']) =>
      commands.map((command) => `${method} ${path.replace('${command}', command)}`),
  );
  return [...new Set(writes)].filter((write) => specFor(write) === spec).sort();
}

/** A report that a game is in view is no write: it is sent unasked, and may be lost or repeated. */
export function isWrite(request: Request): boolean {
  return request.method() !== 'GET' && !request.url().endsWith('/viewing');
}

/** Sends a request from outside the browser, so that not even the answer's cookie reaches it. */
async function sendUnheard(request: Request) {
  const response = await fetch(request.url(), {
    method: request.method(),
    headers: await request.allHeaders(),
    body: request.postData(),
  });
  return { status: response.status, body: await response.text() };
}

/** The server gets each of a page's writes, but the page does not get the first answers. */
export async function loseAnswers(page: Page, howMany = 1) {
  interface Write {
    name: string;
    lost: { status: number; body: string }[];
    heard?: { status: number; body: string };
  }
  const writes = new Map<string, Write>();
  const repeated = new Set<string>();

  await page.route('**/api/v1/**', async (route, request) => {
    if (!isWrite(request)) return route.fallback();
    const name = `${request.method()} ${request.url().replace(/.*\/api\/v1/, '')}`;
    const key = request.headers()['idempotency-key'] ?? name;
    const write = writes.get(key) ?? { name, lost: [] };
    writes.set(key, write);
    if (write.lost.length < howMany) {
      write.lost.push(await sendUnheard(request));
      return route.abort('connectionreset');
    }
    const response = await route.fetch();
    const heard = { status: response.status(), body: await response.text() };
    await route.fulfill({ response });
    write.heard = heard;
  });

  /** Does something that makes this write. Its repeat must get the answer that was lost. */
  async function during(route: string, act: () => Promise<unknown>, times = 1) {
    const before = writes.size;
    const pattern = new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`);
    const made = () => [...writes.values()].slice(before).filter(({ name }) => pattern.test(name));
    await act();
    await expect
      .poll(() => made().map(({ heard }) => heard !== undefined), route)
      .toEqual(Array<boolean>(times).fill(true));
    for (const { lost, heard } of made()) {
      expect(lost[0]?.status, route).toBeLessThan(300);
      expect(heard, route).toEqual(lost[0]);
    }
    await expect(page.getByRole('alert'), route).toHaveCount(0);
    repeated.add(route);
  }

  return { during, repeated };
}
