import { settings } from '../settings/settings';
import { queryString, type QueryParams } from './address';
import { decodeAnswer } from './envelope';
import { ApiError, TIMEOUT_MS, toFailure, type FailureKind } from './failure';
import { sleep } from './sleep';
import { transport } from './transport';

/** The delay before each retry of a read, by kind of failure. */
const RETRY_DELAYS_MS: Partial<Record<FailureKind, number[]>> = {
  offline: [250, 750],
  unavailable: [250, 750],
  busy: [1_000, 2_000, 4_000],
};
/** If `Retry-After` is longer than this, the read fails with a "server busy" error. */
const LONGEST_WAIT_MS = 60_000;

class ThrottledError extends ApiError {
  constructor(readonly waitMs: number) {
    super('busy');
  }
}

/** `Retry-After` holds seconds or a date. NaN when it is absent, or hidden by CORS. */
const waitAskedFor = (retryAfter: string) =>
  /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1_000 : Date.parse(retryAfter) - Date.now();

const BASE_ADDRESSES = {
  main: 'BIZSETU_API_URL',
  courses: 'BIZSETU_COURSES_API_URL',
  dpr: 'BIZSETU_DPR_API_URL',
} as const;

/** The unit on whose behalf a call is made. */
export interface CallingUnit {
  ouid?: string | null;
  chain?: string[];
}

export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  service?: keyof typeof BASE_ADDRESSES;
  query?: QueryParams;
  body?: unknown;
  unit?: CallingUnit;
  teamId?: string;
  appId?: string;
  /** For the few calls allowed while signed out. The token is still sent if there is one. */
  anonymous?: boolean;
  signal?: AbortSignal;
}

/** Resolves with null when nobody is signed in, and rejects when that cannot be found out. */
export type TokenGetter = (options?: { forceRefresh: boolean }) => Promise<string | null>;

let getToken: TokenGetter = () => Promise.resolve(null);

export function provideTokens(getter: TokenGetter): void {
  getToken = getter;
}

async function attempt(call: Call): Promise<unknown> {
  const token = await (call.anonymous ? getToken().catch(() => null) : getToken());
  if (token === null && !call.anonymous) throw new ApiError('signedOut');
  const response = await transport(settings()[BASE_ADDRESSES[call.service ?? 'main']], {
    method: call.method,
    url: call.path + queryString(call.query),
    data: call.body,
    headers: {
      Authorization: token ?? undefined,
      'x-ouid': call.unit?.ouid ?? undefined,
      'x-ouidchain': call.unit?.chain?.join(',') || undefined,
      'x-teamid': call.teamId,
      'x-appid': call.appId,
    },
    responseType: 'text',
    timeout: TIMEOUT_MS,
    signal: call.signal,
  });
  const waitMs = waitAskedFor(String(response.headers['retry-after']));
  if (response.status === 429 && waitMs >= 0) throw new ThrottledError(waitMs);
  return decodeAnswer(response.status, response.data);
}

/**
 * The gateway's 401 often lacks CORS headers, so an expired session can look like being offline.
 */
async function attemptAndDiagnose(call: Call): Promise<unknown> {
  try {
    return await attempt(call);
  } catch (error) {
    const { kind } = toFailure(error);
    if (call.anonymous || (kind !== 'offline' && kind !== 'signedOut')) throw error;
    const token = await getToken({ forceRefresh: true }).catch(() => undefined);
    if (token === null) throw new ApiError('signedOut');
    throw kind === 'signedOut' ? new ApiError('unavailable') : error;
  }
}

/** Makes a call and returns its decoded body. Writes are never retried: they may have succeeded. */
export async function send(call: Call): Promise<unknown> {
  for (let failures = 0; ; failures++) {
    try {
      return await attemptAndDiagnose(call);
    } catch (error) {
      const usualWait = RETRY_DELAYS_MS[toFailure(error).kind]?.[failures];
      if (call.method !== 'GET' || usualWait === undefined) throw error;
      const wait = error instanceof ThrottledError ? error.waitMs : usualWait;
      if (wait > LONGEST_WAIT_MS) throw error;
      await sleep(wait);
    }
  }
}
