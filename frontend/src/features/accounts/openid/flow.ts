import { basePath } from '../../../api/basePath';
import { readStored, writeStored } from '../../../api/preference';

/** What this browser must remember while it is away at the provider. */
export interface Flow {
  /** A secret, which shows the server that this browser began the sign-in. */
  flow: string;
  state: string | null;
  returnPath: string;
  linking?: boolean;
  keepGuestGames?: boolean;
  joinCode?: string;
  /** Set once the provider has vouched for someone who has no account yet. */
  suggestedUsername?: string;
}

export type Purpose = Pick<Flow, 'returnPath' | 'linking' | 'keepGuestGames' | 'joinCode'>;

const key = () => `openid:${basePath()}`;

export function keepFlow(flow: Flow | null): void {
  writeStored(key(), JSON.stringify(flow));
}

export function recallFlow(): Flow | null {
  try {
    return JSON.parse(readStored(key()) ?? 'null') as Flow | null;
  } catch {
    return null;
  }
}

export function goToProvider({ url, flow }: { url: string; flow: string }, purpose: Purpose): void {
  keepFlow({ flow, state: new URL(url).searchParams.get('state'), ...purpose });
  location.assign(url);
}
