import { queryString, type QueryParams } from '@/shared/http/address';
import { decodeAnswer } from '@/shared/http/envelope';
import { toFailure } from '@/shared/http/failure';
import { isReadableFrom } from './cors';
import { assumption } from './finding';
import { request } from './request';
import { SERVICES, type Target } from './target';

export interface Read {
  path: string;
  service?: keyof typeof SERVICES;
  query?: QueryParams;
  unit?: { ouid: string; chain?: string[] };
  teamId?: string;
}

/** Why a read gave nothing that the app could use, in words that are safe to print. */
export interface Fault {
  detail: string;
  change: string;
  status?: number;
}

type Outcome<Value> = { value: Value; fault?: never } | { value?: never; fault: Fault };

function faultOf(error: unknown, status: number, setting: string): Fault {
  if (status === 401) {
    const change = `BIZSETU_COGNITO_USER_POOL_ID or BIZSETU_COGNITO_CLIENT_ID, to the pool that ${setting} trusts`;
    return { status, detail: 'The API refused the id token (401).', change };
  }
  if (status === 403) {
    const change = `${setting}, or the test account’s role`;
    return { status, detail: 'The call is unknown, or not allowed (403).', change };
  }
  if (status >= 300) {
    return { status, detail: `The API answered ${status}.`, change: `${setting}, or the backend` };
  }
  return toFailure(error).kind === 'malformed'
    ? { detail: 'The app cannot read the answer’s envelope.', change: assumption('Envelopes') }
    : { detail: `The API reported an error with status ${status}.`, change: assumption('Errors') };
}

export type Reader = ReturnType<typeof createReader>;

/** Reads from the backend with the app's headers, and through the app's decoders. */
export function createReader({ settings, origin }: Target, token: string) {
  /** For each resource that answered, whether a page at the origin could have read the answer. */
  const readableByBrowser = new Map<string, boolean>();

  async function read<Value>(
    call: Read,
    decode: (body: unknown) => Value,
  ): Promise<Outcome<Value>> {
    const setting = SERVICES[call.service ?? 'main'];
    const url = settings[setting] + call.path + queryString(call.query);
    const response = await request('GET', url, {
      Authorization: token,
      ...(origin && { Origin: origin }),
      ...(call.unit && { 'x-ouid': call.unit.ouid }),
      ...(call.unit?.chain && { 'x-ouidchain': call.unit.chain.join(',') }),
      ...(call.teamId && { 'x-teamid': call.teamId }),
    });
    const text = await response?.text().catch(() => undefined);
    if (!response || text === undefined) {
      return { fault: { detail: 'The API did not answer.', change: setting } };
    }
    if (origin && response.ok) {
      const resource = call.path.split('/', 2).join('/');
      const isReadable = isReadableFrom(origin, url, response);
      readableByBrowser.set(resource, isReadable && readableByBrowser.get(resource) !== false);
    }
    try {
      return { value: decode(decodeAnswer(response.status, text)) };
    } catch (error) {
      return { fault: faultOf(error, response.status, setting) };
    }
  }

  return { read, readableByBrowser };
}
