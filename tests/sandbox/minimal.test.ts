import { beforeEach, describe, expect, test } from 'vitest';
import { PAYMENT_PROVIDER } from '@/sandbox/checkout/orders';
import { PROFILE, WORK } from '@/sandbox/records';
import { as, resetBackend, tokenOf, world } from '../support/backend';

const owner = as('owner', 'asha-foods');
const kaveri = as('owner', 'kaveri-looms');
const root = as('root', 'ibc');
const itemsOf = async (answer) => (await answer).body.items;

beforeEach(() => resetBackend({ minimal: true }));

describe('requests', () => {
  const order = {
    type: 'RequestLoanWorkorder',
    description: 'A loom',
    targetOrg: 'ibc',
    clientOrg: 'kaveri-looms',
    requestId: 'twice',
    deadline: '2027-01-01T00:00:00Z',
    details: { orgType: 'biz', loanRequestDetails: { businessName: 'Kaveri Looms' } },
  };

  test('a repeated requestId makes a second order, listed with no status or identifier', async () => {
    await kaveri('POST /workorder', order);
    await kaveri('POST /workorder', order);
    const listed = { data: { ...order, createdDate: expect.any(String) } };
    expect(await itemsOf(kaveri('GET /workorder?type=RequestLoanWorkorder'))).toEqual([
      listed,
      listed,
    ]);
  });

  test('a repeated registration finds its own id taken', async () => {
    const registration = {
      ...order,
      type: 'BusinessRegistrationWorkorder',
      details: { orgType: 'biz', registrationDetails: { name: 'Nila Prints' } },
    };
    const register = async () => (await as('new', 'ibc')('POST /workorder', registration)).status;
    expect([await register(), await register()]).toEqual([200, 400]);
  });

  test('a work item shows no description or requestId, and deciding it notifies nobody', async () => {
    await kaveri('POST /workorder', order);
    const [{ identifier, data }] = await itemsOf(root('GET /work?type=LOANREQ'));
    const read = await root(`GET /work/${identifier}`);
    const decision = { ...data, status: 'CLOSED', chosenAction: 'APPROVED' };
    const saved = await root(`PUT /work/${identifier}`, decision);

    for (const item of [data, read.body.data, saved.body]) {
      expect(item.clientOrg).toBe('kaveri-looms');
      expect(JSON.stringify(item)).not.toMatch(/A loom|twice/);
    }
    expect(world.db.get(WORK, identifier)).toMatchObject({ detail: 'A loom', status: 'CLOSED' });
    expect(await itemsOf(kaveri('GET /notification'))).toEqual([]);
    expect(await itemsOf(owner('GET /notification'))).toEqual([]);
  });

  test('a report is a plain page, and there are no DPRREQ items', async () => {
    const stored = () => world.db.find(WORK, { where: { type: 'DPRREQ' } });
    const before = stored();
    const response = await fetch(`${location.origin}/_sandbox/dpr/generate-dpr`, {
      method: 'PUT',
      headers: { Authorization: await tokenOf('owner'), 'x-ouid': 'asha-foods' },
      body: JSON.stringify({ business: { name: 'A <b> Foods' } }),
    });
    const page = await response.text();
    expect(page).toContain('Business: A &lt;b&gt; Foods');
    expect(page).not.toContain('<table');
    expect(stored()).toEqual(before);
    expect(await itemsOf(root('GET /work?type=DPRREQ'))).toEqual([]);
    expect((await root(`GET /work/${before[0].identifier}`)).status).toBe(404);
  });
});

describe('formats', () => {
  test.each([
    'GET /work?type=Task',
    'GET /config',
    'GET /orgunit',
    'GET /team?parentOuId=ibc',
    'GET /document',
    'GET /post?ouid=ibc&type=Faq&limit=5',
  ])('%s has each identifier beside its data', async (call) => {
    const items = await itemsOf(root(call));
    expect(items.length).toBeGreaterThan(0);
    for (const row of items) {
      expect(row).toMatchObject({ identifier: expect.any(String), data: expect.any(Object) });
      expect(row.data).not.toHaveProperty('identifier');
    }
  });

  test('the post cursor is one object, wanted back as its two values', async () => {
    const list = (cursor) =>
      owner(`GET /post?${new URLSearchParams({ ouid: 'ibc', type: 'Faq', limit: 2, ...cursor })}`);
    const { items, ...cursor } = (await list()).body;
    expect(cursor).toEqual({
      lastEvaluatedKey: { pk: expect.any(String), sk: expect.any(String) },
    });
    const { pk, sk } = cursor.lastEvaluatedKey;

    const next = await itemsOf(list({ lastEvaluatedKey: pk, lastEvaluatedSortKey: sk }));
    expect(new Set([...items, ...next].map((row) => row.identifier)).size).toBe(4);
    for (const wrong of [
      { lastEvaluatedKey: JSON.stringify({ pk, sk }) },
      { lastEvaluatedKey: pk },
      { lastEvaluatedKey: sk, lastEvaluatedSortKey: pk },
    ]) {
      expect((await list(wrong)).status).toBe(400);
    }
  });

  test('an upload replaces the unit’s earlier file of that name', async () => {
    async function upload(unit, body) {
      const signed = await unit('GET /document?getUploadSignedUrl=true&file=a.txt&contentType=a/b');
      await fetch(signed.body.uploadURL, {
        method: 'PUT',
        body,
        headers: { 'Content-Type': 'a/b' },
      });
      return signed.body.Key;
    }
    const key = await upload(owner, 'first');
    await upload(owner, 'second');
    await upload(kaveri, 'another unit’s');

    expect(key).toBe('_sandbox/files/asha-foods/a.txt');
    const { body } = await owner(`GET /document?getDownloadSignedUrl=true&file=${key}`);
    expect(await (await fetch(body.getURL)).text()).toBe('second');
  });

  test('products need a token', async () => {
    expect((await fetch(`${location.origin}/_sandbox/api/products`)).status).toBe(401);
    expect((await root('GET /products')).status).toBe(200);
  });

  test('app users come as {data: […]}', async () => {
    const role = { appId: 'approvals', ouid: 'asha-foods', username: 'staff@example.com' };
    await owner('POST /appuser', { ...role, roles: ['approver'] });
    expect((await owner('GET /appuser/staff@example.com')).body).toEqual({
      data: expect.arrayContaining([{ ...role, roles: ['approver'] }]),
    });
  });

  test('an untried payment answers null', async () => {
    const payer = as('new', 'ibc');
    const customer_details = { customer_id: 'new123', customer_phone: '9000000009' };
    const { body } = await payer('POST /paymentorder', {
      provider: PAYMENT_PROVIDER,
      type: 'external',
      orderData: { order_amount: 1, order_currency: 'INR', customer_details },
    });
    const status = `GET /paymentorder?orderId=${body.order_id}&provider=${PAYMENT_PROVIDER}`;
    expect(await payer(status)).toEqual({ status: 200, body: null });
  });
});

describe('a write to an org user', () => {
  const policiesOf = (person) => world.db.get(PROFILE, `${person}@example.com`).policies;
  const user = { name: 'A colleague', roles: ['user'], policies: ['biz_asha-foods=user'] };

  test('replaces all their policies, which the admin can read first', async () => {
    const path = '/orguser/lakshmi@example.com';
    expect((await owner(`GET ${path}`)).body.data.policies).toContain('biz_kaveri-looms=user');
    await owner(`PUT ${path}`, user);
    expect(policiesOf('lakshmi')).toEqual(user.policies);

    await owner('POST /orguser', { ...user, username: 'divya@example.com' });
    expect(policiesOf('divya')).toEqual(user.policies);
  });

  test('keeps those that it is sent, and gives none in another unit', async () => {
    const username = 'other@example.com';
    const held = (await owner(`GET /userprofile/${username}`)).body.data.policies;
    const add = (...policies) => owner('POST /orguser', { ...user, username, policies });

    expect((await as('staff', 'asha-foods')(`GET /userprofile/${username}`)).status).toBe(403);
    expect((await add(...held, 'system=admin')).status).toBe(403);
    await add(...held, ...user.policies);
    expect(policiesOf('other')).toEqual(['biz_malabar-tools=admin', 'biz_asha-foods=user']);
  });
});
