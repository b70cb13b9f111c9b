type Send = (request: Request) => Promise<Response>;

/** The pauses before the second try and the third. */
const PAUSES_MS = [300, 1200];
/** No try begins later than this, since a button is busy all the while. */
const PATIENCE_MS = 20_000;
/** For this long, an identical write counts as a retry of the unanswered one, and gets its key. */
const SAME_WISH_MS = 120_000;

/** `crypto.randomUUID` is missing on plain HTTP. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The server's answer, or null if there is no knowing whether the write was done. */
async function verdictOn(request: Request, send: Send, inDoubt: boolean): Promise<Response | null> {
  try {
    const response = await send(request.clone());
    // An answer can be cut off halfway.
    const body = await response.clone().text();
    const turnedAway =
      response.status === 429 || (response.status === 503 && body.includes('"overloaded"'));
    // A try that is turned away has no effect, but it says nothing about an earlier one.
    if (turnedAway) return inDoubt ? null : response;
    return response.status < 502 ? response : null;
  } catch {
    return null;
  }
}

/**
 * Makes writes safe to repeat. Each carries an `Idempotency-Key`, and is sent again with it while
 * no answer comes. If none does, the key is kept for the user's own next try.
 */
export function createWriter(send: Send) {
  let unanswered: { wish: string; key: string; at: number } | undefined;

  async function persist(request: Request, inDoubt: boolean) {
    const began = Date.now();
    let answer = await verdictOn(request, send, inDoubt);
    for (const pause of PAUSES_MS) {
      if (answer || Date.now() - began > PATIENCE_MS) break;
      await new Promise((resume) => setTimeout(resume, pause));
      answer = await verdictOn(request, send, true);
    }
    return answer;
  }

  return async function write(request: Request): Promise<Response | null> {
    const wish = JSON.stringify([request.method, request.url, await request.clone().text()]);
    const earlier =
      unanswered?.wish === wish && Date.now() - unanswered.at < SAME_WISH_MS ? unanswered : null;
    // Any other write may undo the lost one, which must then be done afresh.
    unanswered = undefined;
    const key = earlier?.key ?? newKey();
    request.headers.set('idempotency-key', key);

    const answer = await persist(request, earlier !== null);
    if (!answer) unanswered = { wish, key, at: Date.now() };
    return answer;
  };
}
