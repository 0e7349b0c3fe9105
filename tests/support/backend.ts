import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { http } from 'msw';
import { setupServer } from 'msw/node';
import { inject } from 'vitest';
import { ACCOUNT } from '@/sandbox/cognito/accounts';
import { issueTokens } from '@/sandbox/cognito/tokens';
import { createSandbox } from '@/sandbox/sandbox';
import { SANDBOX_SETTINGS } from '@/sandbox/settings';
import { kind } from '@/sandbox/storage/database';
import { applySettings } from '@/shared/settings/settings';
import { breachesIn } from './contract';

export const network = setupServer(
  http.all('*/_sandbox/*', ({ request }) => sandbox().answer(request)),
);

let seeded;
/** The sandbox of the running test. It opens on first use, since most tests of a rule need none. */
let sandbox;

/** Reach into `world.db` to arrange or to check the running test's stored data. */
export const world = new Proxy({}, { get: (_, name) => sandbox().world[name] });

let recorded = [];
const breaches = [];

/** The sandbox's settings, with any of them changed. The password flow is 40 times faster than SRP. */
export const changeSettings = (changes = {}) =>
  applySettings({
    ...SANDBOX_SETTINGS,
    BIZSETU_COGNITO_AUTH_FLOW: 'USER_PASSWORD_AUTH',
    ...changes,
  });

/** Opens a sandbox on a copy of another's data, or else on new demo data. */
function openSandbox(original, minimal) {
  const folder = inject('dataFolder');
  const dataDir = mkdtempSync(join(folder, 'data-'));
  if (original) cpSync(original.dataDir, dataDir, { recursive: true });
  const database = join(dataDir, 'sandbox.db');
  return { dataDir, ...createSandbox({ database, filesDir: join(folder, 'files'), minimal }) };
}

/**
 * Runs before every test. Call it again with `{ minimal: true }` for the minimal mode. Seeding is slow,
 * so tests start from copies of one database. `{ reseed: true }` dates the data by a fake clock.
 */
export function resetBackend({ minimal = false, reseed = false } = {}) {
  seeded ??= openSandbox();
  let opened = reseed ? openSandbox(undefined, minimal) : undefined;
  sandbox = () => (opened ??= openSandbox(seeded, minimal));
  recorded = [];
  network.resetHandlers();
  changeSettings();
}

const SERVICE = /^\/_sandbox\/(api|courses|dpr)/;

network.events.on('request:start', async ({ request }) => {
  const url = new URL(request.url);
  const call = {
    name: `${request.method} ${url.pathname.replace(SERVICE, '')}`,
    search: url.search,
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(request.headers),
  };
  recorded.push(call);
  breaches.push(...breachesIn({ method: request.method, url, headers: call.headers }));
  if (call.headers['content-type']?.includes('json')) call.body = await request.clone().json();
});

/** How the calls so far broke the backend's contract. A test fails on any that it has not taken. */
export const takeBreaches = () => breaches.splice(0);

/** The calls made so far whose method and path start with `prefix`, such as `'PUT /work/'`. */
export const calls = (prefix) => recorded.filter(({ name }) => name.startsWith(prefix));

/**
 * Answers a call, such as `'GET /work/:id'`, ahead of the sandbox. If `resolver` returns nothing,
 * the sandbox answers after all. With `{ once: true }` it applies to the next such call only.
 */
export function intercept(call, resolver, options) {
  const [method, path] = call.split(' ');
  const address = path.startsWith('/_sandbox') ? `*${path}` : `*/_sandbox/:service${path}`;
  network.use(http[method.toLowerCase()](address, resolver, options));
}

export const failWith = (status, body) => () => Response.json(body, { status });

export const sandboxAnswer = (request) => sandbox().answer(request.clone());

/** The sandbox carries out the next such call, but its answer never arrives. */
export function loseAnswer(call, applies = () => true) {
  let isLost = false;
  const lose = async ({ request }) => {
    if (isLost || !applies(request)) return undefined;
    isLost = true;
    await sandboxAnswer(request);
    return Response.error();
  };
  intercept(call, lose);
}

/** Changes a stored record as someone else would have. `name` is its kind, such as `'work'`. */
export const changeStored = (name, key, changes) =>
  world.db.put(kind(name), key, { ...stored(name, key), ...changes });

export const stored = (name, key) => world.db.get(kind(name), key);

export const findStored = (name, where) => world.db.find(kind(name), { where });

/** Keeps a call waiting until the function that this returns is called. */
export function holdBack(call, applies = () => true) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  intercept(call, async ({ request }) => void (applies(request) && (await released)));
  return release;
}

export async function tokenOf(person) {
  const account = world.db.get(ACCOUNT, `${person}@example.com`);
  return (await issueTokens(world, account)).AuthenticationResult.IdToken;
}

/** Calls the sandbox as a person in a unit, without the app: `as('root', 'ibc')('GET /config')`. */
export const as =
  (person, ouid, service = 'api') =>
  async (call, body, headers) => {
    const [method, path] = call.split(' ');
    const response = await fetch(`${location.origin}/_sandbox/${service}${path}`, {
      method,
      headers: {
        Authorization: await tokenOf(person),
        ...(ouid && { 'x-ouid': ouid }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
