import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import createClient from 'openapi-fetch';
import { loadLaterText } from '../locales/catalogues';
import { createWriter } from './repeatable';
import type { paths } from './schema';
import type { Problem } from './types';

const API_ROOT = '/api/v1';

/** Where the page came from, unless the app was built to be hosted apart from its server. */
const SERVER = (import.meta.env.VITE_API_URL ?? document.baseURI).replace(/\/+$/, '');

/** The address of a route, for the socket and for downloads. */
export function apiUrl(route: string): string {
  return SERVER + API_ROOT + route;
}

type Routes = {
  [
    Path in keyof paths as Path extends `${typeof API_ROOT}${infer Rest}` ? Rest : never
  ]: paths[Path];
};

// A request on a dead connection would otherwise keep its button busy for minutes.
const REQUEST_TIMEOUT_MS = 15_000;

const send = (request: Request) =>
  fetch(request, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
const write = createWriter(send);

async function deliver(request: Request): Promise<Response> {
  if (request.method === 'GET') return send(request);
  const answer = await write(request);
  if (answer) return answer;
  throw unansweredError();
}

export const api = createClient<Routes>({
  baseUrl: apiUrl(''),
  credentials: 'include',
  fetch: deliver,
});

interface Refusal {
  code: string;
  detail: string;
  field?: string | null;
}

/** A refusal from the server, or the failure to reach it. `status` is 0 where HTTP gave none. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly field: string | null;

  constructor(refusal: Refusal, status = 0) {
    super(refusal.detail);
    this.name = 'ApiError';
    this.status = status;
    this.code = refusal.code;
    this.detail = refusal.detail;
    this.field = refusal.field ?? null;
  }
}

let refusals: typeof import('./refusals') | undefined;

/** The server's `detail` is English. Its translations load late, to keep the start page small. */
export async function loadRefusals(): Promise<void> {
  [refusals] = await Promise.all([import('./refusals'), loadLaterText()]);
}

export function offlineError(status = 0): ApiError {
  const detail = t`The server cannot be reached. Check your connection and try again.`;
  return new ApiError({ code: 'offline', detail }, status);
}

/** The write may or may not have been done, so the text must be true of both. */
function unansweredError(): ApiError {
  const detail = t`No answer came from the server. If this has not happened, it is safe to try again.`;
  return new ApiError({ code: 'unanswered', detail });
}

export function hasCode(error: unknown, code: Problem['code'] | 'offline' | 'unanswered'): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Whether the id or code in a URL is unknown or malformed. Both show as "not found". */
export function isMissing(error: unknown): boolean {
  return hasCode(error, 'notFound') || hasCode(error, 'invalid');
}

/** A sentence for the user about anything thrown. */
export function errorMessage(error: unknown): string {
  // The server's own text for this error is written for API clients, not for players.
  if (hasCode(error, 'unauthorized'))
    return t`You are not signed in. Try again, and check that this site may keep cookies.`;
  if (!(error instanceof ApiError)) return t`Something went wrong. Please try again.`;
  if (i18n.locale === 'en') return error.detail;
  return refusals?.translateRefusal(error.code, error.field) ?? error.detail;
}

function isRefusal(body: unknown): body is Refusal {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** The body of a successful answer; any other outcome throws an `ApiError`. */
export async function unwrap<Data>(
  call: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call.catch((failure: unknown) => {
    throw failure instanceof ApiError ? failure : offlineError();
  });
  if (response.ok) return data as Data;
  // An error without the API's JSON body comes from a proxy that cannot reach the server.
  if (!isRefusal(error)) throw offlineError(response.status);
  if (i18n.locale !== 'en') await loadRefusals().catch(() => undefined);
  throw new ApiError(error, response.status);
}
