import { readFileSync } from 'node:fs';
import { decodeJwt } from 'jose';
import { getResponse, http } from 'msw';
import { afterEach, describe, expect, test } from 'vitest';
import { SANDBOX_SETTINGS } from '@/sandbox/settings';
import { formatFinding } from '@/server/check/finding';
import { runChecks } from '@/server/check/runChecks';
import {
  calls,
  failWith,
  intercept,
  network,
  resetBackend,
  takeBreaches,
} from '../support/backend';

const SITE = 'http://127.0.0.1:8080';

const atBackend = ([name, value]) => [name, value.replace(/^\//, `${location.origin}/`)];

/** The sandbox as a backend on another origin than the site's. */
const SETTINGS = {
  ...Object.fromEntries(Object.entries(SANDBOX_SETTINGS).map(atBackend)),
  BIZSETU_COGNITO_AUTH_FLOW: 'USER_PASSWORD_AUTH',
};

async function check({ as = 'owner', password = 'Sandbox#2026', settings, ...options } = {}) {
  const getAccount = async () => ({ username: `${as}@example.com`, password });
  const findings = [];
  const run = runChecks({ settings: { ...SETTINGS, ...settings }, getAccount, ...options });
  for await (const finding of run) findings.push(finding);
  const lines = (verdict) => findings.filter((one) => one.verdict === verdict).map(formatFinding);
  return {
    text: findings.map(formatFinding).join('\n'),
    differences: lines('differs'),
    line: (topic) => formatFinding(findings.find((one) => one.topic === topic)).replace(/ +/g, ' '),
  };
}

/** Lets the sandbox answer a call, and then changes the body. `change` may return nothing. */
function alter(call, change) {
  const handlers = network.listHandlers();
  intercept(call, async ({ request }) => {
    const body = await (await getResponse(handlers, request.clone())).json();
    const query = Object.fromEntries(new URL(request.url).searchParams);
    return Response.json(change(body, query) ?? body);
  });
}

const alterRows = (call, change) =>
  alter(
    call,
    (page) => page.items && { ...page, items: page.items.map(({ data }) => change(data)) },
  );

const alterChain = (change) =>
  alter('GET /orgunit/:id', ({ data: { data } }) => ({
    ...data,
    ouidChain: change(data.ouidChain),
  }));

/** The API goes on trusting the token as it was signed, so only the claims differ. */
function alterClaims(change) {
  const handlers = network.listHandlers();
  let signed;
  alter('POST /_sandbox/cognito', ({ AuthenticationResult: tokens }) => {
    if (!tokens) return;
    signed = tokens.IdToken;
    const payload = Buffer.from(JSON.stringify(change(decodeJwt(signed)))).toString('base64url');
    tokens.IdToken = signed.split('.').with(1, payload).join('.');
  });
  network.use(
    http.get(/_sandbox\/(api|courses)/, ({ request }) => {
      const headers = { ...Object.fromEntries(request.headers), authorization: signed };
      return getResponse(handlers, new Request(request.url, { headers }));
    }),
  );
}

const poolRefuses = (operation, __type, message) => () =>
  intercept('POST /_sandbox/cognito', ({ request }) => {
    if (request.headers.get('x-amz-target').endsWith(operation)) {
      return Response.json({ __type, message }, { status: 400 });
    }
  });

/** Gives every answer the CORS headers of docs/deployment.md, which `change` may then alter. */
function allowSite(change = () => {}) {
  const handlers = network.listHandlers();
  network.use(
    http.all('*', async ({ request }) => {
      const isPreflight = request.method === 'OPTIONS';
      const { body, status } = isPreflight ? new Response() : await getResponse(handlers, request);
      const cors = {
        origin: SITE,
        methods: 'GET, POST, PUT, PATCH, DELETE',
        headers: 'Authorization, Content-Type, x-ouid, x-ouidchain, x-teamid, x-appid',
      };
      Object.assign(cors, change(`${request.method} ${new URL(request.url).pathname}`));
      const headers = Object.entries(cors).map(([name, to]) => [
        `access-control-allow-${name}`,
        to,
      ]);
      return new Response(body, { status, headers });
    }),
  );
}

// A preflight is the browser's own, so the contract lists none.
afterEach(() => expect(takeBreaches().filter((one) => !one.startsWith('OPTIONS'))).toEqual([]));

describe.each([
  ['ordinary', false],
  ['minimal', true],
])('against the %s sandbox', (_, minimal) => {
  test.each(['owner', 'staff', 'partner', 'investor', 'root', 'system'])('as %s', async (as) => {
    resetBackend({ minimal });
    allowSite();
    const { text, differences, line } = await check({ as, origin: SITE });

    const lacksStatus = minimal && ['owner', 'staff'].includes(as);
    expect(differences).toEqual(
      lacksStatus ? [expect.stringMatching(/No request has a status/)] : [],
    );
    for (const topic of ['Settings', 'Sign-in flow', 'Claims', 'Unit’s chain', 'Signed download']) {
      expect(line(topic)).toMatch(/^ok /);
    }
    expect(line('CORS: answers')).toMatch(/^ok /);
    expect(line('Schemes')).toBe('ok Schemes Envelope ok, identifier ok, cursor ok.');
    expect(line('Uploads')).toMatch(/^not checked Uploads Only a write could prove/);

    expect(text).not.toMatch(/eyJ|@|Sandbox#|signature|asha|deccan|indus/i);
    const others = calls('').filter(({ name }) => !/^(GET|OPTIONS) /.test(name));
    expect(new Set(others.map(({ name }) => name))).toEqual(new Set(['POST /_sandbox/cognito']));
    expect(others.at(-1).headers['x-amz-target']).toMatch(/RevokeToken$/);
    expect(calls('GET /document').filter(({ search }) => /upload|^.signed/i.test(search))).toEqual(
      [],
    );
  });
});

test('what cannot be seen is not checked, and the line says what it needs', async () => {
  intercept('GET /appuser/:id', failWith(404, {}));
  const { line, differences } = await check({ ouid: 'kaveri-looms' });
  expect(differences).toEqual([]);
  expect(line('CORS: main API')).toMatch(/^not checked .* --origin/);
  expect(line('Work-order status')).toMatch(/^not checked .* has asked for a loan/);
  expect(line('Loan queue')).toMatch(/^not checked .* cp or ROOT/);
  expect(line('App roles')).toMatch(/^not checked/);
  expect(line('Loan orders')).toContain('identifier not checked (no rows), cursor not checked');

  const newcomer = await check({ as: 'new' });
  expect(newcomer.differences).toEqual([]);
  expect(newcomer.line('The rest')).toMatch(/^not checked .* an account that has a unit/);
});

test('other shapes that the app reads are no difference', async () => {
  alterChain((chain) => chain.slice(0, -1));
  alter('GET /team', (page) => JSON.stringify(page));
  alter('GET /orguser', ({ items }) => items);
  expect((await check()).differences).toEqual([]);
});

const cors = (call, change) => ({
  arrange: () => allowSite((made) => made.startsWith(call) && change),
  origin: SITE,
});

// prettier-ignore
test.each([
  ['a bad setting', { settings: { BIZSETU_DPR_API_URL: 'reports' } }, /Settings .* BIZSETU_DPR_API_URL must be/],
  ['a path, and no origin', { settings: { BIZSETU_API_URL: '/api' } }, /Settings .* BIZSETU_API_URL is a path/],
  ['a wrong password', { password: 'Wrong#2026' }, /Sign-in flow .* refused the username or password/],
  ['an unknown client', poolRefuses('Auth', 'ResourceNotFoundException', 'No client.'), /Sign-in flow .* Change: BIZSETU_COGNITO_CLIENT_ID/],
  ['a flow that is off', poolRefuses('Auth', 'InvalidParameterException', 'USER_PASSWORD_AUTH flow not enabled for this client'), /Sign-in flow .* Change: BIZSETU_COGNITO_AUTH_FLOW/],
  ['a client secret', poolRefuses('Auth', 'NotAuthorizedException', 'Unable to verify secret hash for client'), /Sign-in flow .* a client with no secret/],
  ['an unverified account', poolRefuses('Auth', 'UserNotConfirmedException', 'No.'), /Sign-in flow .* CONFIRM_SIGN_UP/],
  ['no refresh', poolRefuses('RefreshToken', 'NotAuthorizedException', 'No.'), /Sign-in flow .* cannot be refreshed/],
  ['no username claim', { settings: { BIZSETU_USERNAME_CLAIM: 'login' } }, /Claims .* no "login". It has .*email.* Change: BIZSETU_USERNAME_CLAIM/],
  ['policies as a list', () => alterClaims((all) => ({ ...all, teamPolicies: ['a_b=lead'] })), /Claims .*: teamPolicies.* "Policies"/],
  ['policies under another name', () => alterClaims((all) => ({ ...all, policies: undefined })), /Profile .* the token’s "policies" lacks/],
  ['profiles under another key', () => intercept('GET /userprofile/:id', failWith(404, {})), /Profile .* Change: BIZSETU_USERNAME_CLAIM/],
  ['another origin', cors('OPTIONS /_sandbox/dpr', { origin: 'http://127.0.0.1:1' }), /CORS: report service .* does not allow http:\/\/127.0.0.1:8080/],
  ['a header left out', cors('OPTIONS /_sandbox/api/teamuser', { headers: 'authorization,x-ouid,x-ouidchain' }), /CORS: main API .* does not allow x-teamid/],
  ['a wildcard for the token', cors('OPTIONS /_sandbox/courses', { headers: '*' }), /CORS: courses API .* does not allow authorization\./],
  ['a method left out', cors('OPTIONS /_sandbox/api', { methods: 'PUT,DELETE' }), /CORS: main API .* PATCH \/products\/id does not allow the method/],
  ['an answer with no CORS', cors('GET /_sandbox/api/booking', { origin: '' }), /CORS: answers .* of \/booking do not/],
  ['a bucket with no CORS', cors('GET /_sandbox/files', { origin: '' }), /Signed download .* store does not allow/],
  ['a bucket that takes no upload', cors('OPTIONS /_sandbox/files', { methods: 'GET' }), /Signed download .* Affects: Every upload/],
  ['a unit that is refused', { ouid: 'malabar-tools' }, /Unit’s chain .* \(403\).* Change: --unit/],
  ['a reversed chain', () => alterChain((chain) => chain.toReversed()), /Unit’s chain .* top down.* "Chain"/],
  ['a chain as text', () => alterChain((chain) => chain.join()), /Unit’s chain .* no list/],
  ['another root', () => alterChain((chain) => chain.with(1, 'hq')), /Unit’s chain .* Change: BIZSETU_PLATFORM_ROOT/],
  ['another envelope', () => alter('GET /team', ({ items }) => ({ Items: items })), /Teams .* Affects: Teams.* "Envelopes"/],
  ['an error with status 200', () => alter('GET /booking', () => ({ errorMessage: 'owner@example.com' })), /Meetings .* error with status 200.* "Errors"/],
  ['a token that is refused', () => intercept('GET /course', failWith(401, {})), /Courses .* \(401\).* BIZSETU_COURSES_API_URL/],
  ['a service that is down', () => intercept('GET /course', () => Response.error()), /Courses .* did not answer.* Change: BIZSETU_COURSES_API_URL/],
  ['another identifier', () => alterRows('GET /notification', ({ identifier, ...row }) => ({ ...row, uid: identifier })), /Notifications .*no identifier in \d+ of \d+.* "Rows"/],
  ['a shared identifier', () => alterRows('GET /orguser', (row) => ({ ...row, username: 'a' })), /Org users .*rows share one/],
  ['another name for the cursor', () => alter('GET /booking', (page) => ({ ...page, nextToken: 'a' })), /Meetings .* called nextToken.* "Paging"/],
  ['a cursor that is ignored', () => alter('GET /booking', (page) => ({ ...page, lastEvaluatedKey: 'a' })), /Meetings .* first page comes again/],
  ['statuses of its own', () => alterRows('GET /workorder', (row) => ({ ...row, status: 'approved' })), /Work-order status .* none of OPEN.* "Decisions"/],
  ['no signed address', () => alter('GET /document', ({ getURL }) => getURL && { url: getURL }), /Signed download .* no address called getURL/],
  ['files elsewhere', () => alter('GET /document', ({ getURL }) => getURL && { getURL: 'http://127.0.0.1:8081/a' }), /Signed download .* Change: BIZSETU_FILES_ORIGIN/],
  ['a refused signature', () => alter('GET /document', ({ getURL }) => getURL && { getURL: `${getURL}0` }), /Signed download .* answered 403/],
  ['a path that is not the key', () => {
    alter('GET /document', ({ getURL }) => getURL && { getURL: `${location.origin}/_sandbox/files/bucket/a` });
    intercept('GET /_sandbox/files/bucket/a', () => new Response('a'));
  }, /Signed download .* not the file’s key/],
])('%s is the one difference, with its screens and what to change', async (_, mock, expected) => {
  const { arrange, ...options } = typeof mock === 'function' ? { arrange: mock } : mock;
  arrange?.();
  const { differences, text } = await check(options);

  expect(differences).toEqual([expect.stringMatching(expected)]);
  expect(differences[0]).toMatch(/ Affects: .+\. Change: .+\.$/);
  expect(text).not.toMatch(/eyJ|@|signature=/);
  for (const [, topic] of text.matchAll(/the assumption "(.+?)"/g)) {
    expect(readFileSync('docs/backend.md', 'utf8')).toContain(`\n- **${topic}`);
  }
});

test('a post cursor that is split the wrong way names the setting that mends it', async () => {
  resetBackend({ minimal: true });
  alter('GET /post', ({ items, lastEvaluatedKey: { sk, pk } = {}, error }) =>
    error ? undefined : { items, lastEvaluatedKey: { a: sk, b: pk } },
  );
  expect((await check()).line('Schemes')).toMatch(/^differs .* Change: BIZSETU_POST_SORT_KEY/);
  const mended = await check({ settings: { BIZSETU_POST_SORT_KEY: 'a' } });
  expect(mended.line('Schemes')).toMatch(/^ok .* cursor ok/);
});
