import { settings } from '../settings/settings';
import { queryString, type QueryParams } from './address';
import { decodeAnswer } from './envelope';
import { ApiError, TIMEOUT_MS, toFailure } from './failure';
import { transport } from './transport';

const READ_RETRY_DELAYS_MS = [250, 750];

const BASE_ADDRESSES = {
  main: 'BIZSETU_API_URL',
  courses: 'BIZSETU_COURSES_API_URL',
  dpr: 'BIZSETU_DPR_API_URL',
} as const;

/** The unit that a call is made as. */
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
  /** For the few calls that need no sign-in. */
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
  const token = call.anonymous ? undefined : await getToken();
  if (token === null) throw new ApiError('signedOut');
  const response = await transport(settings()[BASE_ADDRESSES[call.service ?? 'main']], {
    method: call.method,
    url: call.path + queryString(call.query),
    data: call.body,
    headers: {
      Authorization: token,
      'x-ouid': call.unit?.ouid ?? undefined,
      'x-ouidchain': call.unit?.chain?.join(',') || undefined,
      'x-teamid': call.teamId,
      'x-appid': call.appId,
    },
    responseType: 'text',
    timeout: TIMEOUT_MS,
    signal: call.signal,
  });
  return decodeAnswer(response.status, response.data);
}

/** The gateway's 401 often lacks CORS headers, so an expired sign-in can look like no network. */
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

/** Makes a call and resolves with its decoded body. A write is never repeated: it may have landed. */
export async function send(call: Call): Promise<unknown> {
  for (const delay of call.method === 'GET' ? READ_RETRY_DELAYS_MS : []) {
    try {
      return await attemptAndDiagnose(call);
    } catch (error) {
      if (!['offline', 'unavailable'].includes(toFailure(error).kind)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return attemptAndDiagnose(call);
}
