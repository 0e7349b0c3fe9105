import { describe, expect, test, vi } from 'vitest';
import { WORK } from '@/sandbox/records';
import { as, takeBreaches, tokenOf, world } from '../support/backend';

const owner = as('owner', 'asha-foods');

describe('the gateway', () => {
  const statusWith = async (Authorization) => {
    const headers = { Authorization, 'x-ouid': 'asha-foods' };
    return (await fetch(`${location.origin}/_sandbox/api/config`, { headers })).status;
  };

  test('takes a good token, and refuses an altered or expired one', async () => {
    const token = await tokenOf('owner');
    expect([await statusWith(token), await statusWith(`${token}x`)]).toEqual([200, 401]);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_601_000 });
    expect(await statusWith(token)).toBe(401);
  });

  test.each([
    ['GET /leads', {}],
    ['DELETE /workline/1', {}],
    ['GET /notification?status=OPEN', {}],
    ['GET /notification', { 'x-request-id': '1' }],
  ])('refuses %s with headers %j as outside the API', async (call, headers) => {
    expect(await owner(call, undefined, headers)).toEqual({
      status: 403,
      body: { message: 'Missing Authentication Token' },
    });
    expect(takeBreaches()).toHaveLength(1);
  });
});

test.each([
  ['staff', 'asha-foods', 200],
  ['partner', 'asha-foods', 200],
  ['system', 'malabar-tools', 200],
  ['divya', 'asha-foods', 403],
  ['partner', 'malabar-tools', 403],
  ['owner', 'deccan-partners', 403],
])('%s entering %s gets %d', async (person, ouid, status) => {
  expect((await as(person, ouid)(`GET /orgunit/${ouid}`)).status).toBe(status);
});

test('a loan is seen by the root and the business’s own partner only', async () => {
  const [{ identifier }] = world.db.find(WORK, {
    where: { type: 'LOANREQ', clientOrg: 'asha-foods' },
  });
  const statusFor = async (person, ouid) =>
    (await as(person, ouid)(`GET /work/${identifier}`)).status;
  expect(await statusFor('root', 'ibc')).toBe(200);
  expect(await statusFor('partner', 'deccan-partners')).toBe(200);
  expect(await statusFor('root', 'konkan-advisors')).toBe(403);
  expect(await statusFor('investor', 'indus-angels')).toBe(403);
  expect(await statusFor('owner', 'asha-foods')).toBe(403);
});

test('a repeated requestId returns the first order', async () => {
  const order = {
    type: 'RequestLoanWorkorder',
    description: 'A loan',
    targetOrg: 'ibc',
    clientOrg: 'kaveri-looms',
    requestId: 'once',
    deadline: '2027-01-01T00:00:00Z',
    details: { orgType: 'biz', loanRequestDetails: { businessName: 'Kaveri Looms' } },
  };
  const kaveri = as('owner', 'kaveri-looms');
  const first = await kaveri('POST /workorder', order);
  expect(await kaveri('POST /workorder', order)).toEqual(first);
  expect((await kaveri('GET /workorder?type=RequestLoanWorkorder')).body.items).toMatchObject([
    { data: { identifier: JSON.parse(first.body).identifier, status: 'OPEN' } },
  ]);
});

test('work is listed only by the backend’s combinations, a page at a time', async () => {
  expect((await owner('GET /work?type=Bulk&username=x')).status).toBe(400);
  expect(takeBreaches()).toHaveLength(1);
  for (let n = 0; n < 201; n++) {
    world.db.put(WORK, `${n}`, { identifier: `${n}`, type: 'Bulk' }, ['asha-foods']);
  }
  const { body: first } = await owner('GET /work?type=Bulk');
  const { body: last } = await owner(
    `GET /work?type=Bulk&lastEvaluatedKey=${first.lastEvaluatedKey}`,
  );
  expect(first.items).toHaveLength(200);
  expect(last).toEqual({ items: [{ data: { identifier: '0', type: 'Bulk' } }] });
});

describe('signed files', () => {
  const sign = async () =>
    (await owner('GET /document?getUploadSignedUrl=true&file=a.html&contentType=text%2Fhtml')).body;
  const put = async (url, headers) =>
    (await fetch(url, { method: 'PUT', body: '0123456789', headers })).status;
  const html = { 'Content-Type': 'text/html' };

  test('an upload needs the signed type, no token, and an address that has not expired', async () => {
    const { uploadURL, Key } = await sign();
    expect(`/${Key}`).toBe(new URL(uploadURL).pathname);
    expect((await sign()).Key).not.toBe(Key);
    expect(await put(uploadURL, { 'Content-Type': 'text/plain' })).toBe(403);
    expect(await put(uploadURL, { ...html, Authorization: 'token' })).toBe(400);
    expect(takeBreaches()).toHaveLength(1);
    expect(await put(uploadURL, html)).toBe(200);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 16 * 60_000 });
    expect(await put(uploadURL, html)).toBe(403);
  });

  test('a download serves ranges, and cannot run as a page', async () => {
    const { uploadURL, Key } = await sign();
    await put(uploadURL, html);
    const { body } = await owner(`GET /document?getDownloadSignedUrl=true&file=${Key}`);
    const part = await fetch(body.getURL, { headers: { Range: 'bytes=2-4' } });
    expect([part.status, await part.text()]).toEqual([206, '234']);
    expect(part.headers.get('content-security-policy')).toContain('sandbox');
  });
});
