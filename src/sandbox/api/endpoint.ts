import { http } from 'msw';
import { parseGrants, parseUnitGrants } from '@/domain/policies';
import { readToken } from '../cognito/tokens';
import type { World } from '../world';
import type { Call, Caller } from './call';
import { badRequest, notInTheApi, Refusal, unauthorized } from './refusal';

const CUSTOM_HEADERS = ['x-ouid', 'x-ouidchain', 'x-teamid', 'x-appid'];
const CURSOR = ['lastEvaluatedKey', 'lastEvaluatedSortKey'];

export interface Endpoint {
  /** Such as `GET /work/:id`. */
  call: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  service?: 'api' | 'courses' | 'dpr';
  /** The query names it takes, besides a cursor. Any other is refused. */
  query?: string[];
  /** Needs no sign-in. Its caller has no name and no grants. */
  anonymous?: boolean;
  /** Returns the answer's JSON or a whole `Response`, or throws a `Refusal`, which undoes its writes. */
  answer: (call: Call) => unknown;
}

async function identify(world: World, request: Request): Promise<Caller> {
  const claims = await readToken(world, request.headers.get('authorization') ?? '', 'id');
  if (!claims) throw unauthorized();
  return {
    username: claims['cognito:username'] ?? '',
    grants: parseUnitGrants(claims.policies ?? ''),
    teamGrants: parseGrants(claims.teamPolicies ?? ''),
  };
}

async function readBody(request: Request): Promise<Call['body']> {
  const text = await request.text();
  try {
    return { ...(JSON.parse(text || '{}') as Call['body']) };
  } catch {
    throw badRequest('The body is not JSON.');
  }
}

async function readCall(world: World, endpoint: Endpoint, request: Request): Promise<Call> {
  const url = new URL(request.url);
  const query = Object.fromEntries(url.searchParams);
  const allowed = [...(endpoint.query ?? []), ...CURSOR];
  const isOurs = (name: string) => !name.startsWith('x-') || name.startsWith('x-forwarded-');
  if (
    Object.keys(query).some((name) => !allowed.includes(name)) ||
    [...request.headers.keys()].some((name) => !isOurs(name) && !CUSTOM_HEADERS.includes(name))
  ) {
    throw notInTheApi();
  }
  return {
    ...world,
    caller: endpoint.anonymous
      ? { username: '', grants: [], teamGrants: [] }
      : await identify(world, request),
    origin: url.origin,
    headers: request.headers,
    // As with the real backend, an `@` or `+` that was percent-encoded finds nothing.
    id: (url.pathname.split('/').at(-1) ?? '')
      .split(/(%40|%2B)/i)
      .map(decodeAround)
      .join(''),
    query,
    body: await readBody(request),
  };
}

const decodeAround = (part: string, index: number) => (index % 2 ? part : decodeURIComponent(part));

export function toHandler(world: World, endpoint: Endpoint) {
  const [method, path] = endpoint.call.split(' ') as [string, string];
  const handle = http[method.toLowerCase() as keyof typeof http];
  return handle(`*/_sandbox/${endpoint.service ?? 'api'}${path}`, async ({ request }) => {
    try {
      const call = await readCall(world, endpoint, request);
      const answer = world.db.atomically(() => endpoint.answer(call));
      return answer instanceof Response ? answer : Response.json(answer ?? {});
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  });
}
