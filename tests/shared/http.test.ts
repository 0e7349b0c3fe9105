import { HttpResponse } from 'msw';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { apiPath } from '@/shared/http/address';
import { createApi } from '@/shared/http/api';
import { splitPostCursor } from '@/shared/http/postCursor';
import { provideTokens } from '@/shared/http/send';
import { calls, failWith, holdBack, intercept, takeBreaches } from '../support/backend';

const api = createApi({ ouid: 'shop', chain: ['ibc', 'shop'] });
const answer = (body) => intercept('GET /thing', () => Response.json(body));

beforeEach(() => {
  let issued = 0;
  provideTokens(async () => `token-${++issued}`);
});

// These tests call a made-up resource, which no contract has.
afterEach(takeBreaches);

test('each call carries a fresh token and its unit, and no other header of ours', async () => {
  answer({ data: { identifier: 'a' } });
  await api.get('/thing');
  await api.get('/thing', { unit: {} });

  const ours = ({ headers }) =>
    Object.fromEntries(Object.entries(headers).filter(([name]) => /^(x-|auth)/.test(name)));
  expect(calls('GET /thing').map(ours)).toEqual([
    { authorization: 'token-1', 'x-ouid': 'shop', 'x-ouidchain': 'ibc,shop' },
    { authorization: 'token-2' },
  ]);
});

test('paths keep @ and +, and queries are encoded fully', async () => {
  expect(apiPath`/orguser/${'a+b c/d@example.com'}`).toBe('/orguser/a+b%20c%2Fd@example.com');
  answer({ data: { identifier: 'a' } });
  await api.get('/thing', { query: { file: 'a+b c&d=e.pdf', absent: undefined } });
  expect(calls('GET /thing')[0].search).toBe('?file=a%2Bb%20c%26d%3De.pdf');
});

describe('envelopes', () => {
  const row = { identifier: 'a', name: null };

  test.each([row, { data: row }, { data: { data: row } }, JSON.stringify({ data: row })])(
    'a record is read from %j',
    async (body) => {
      answer(body);
      expect(await api.get('/thing')).toEqual(row);
    },
  );

  test('rows may be bare or wrapped, and one with no identifier is given one', async () => {
    answer({ items: [row, { data: { identifier: 'b' }, markedForDeletion: true }, {}, null] });
    expect((await api.list('/thing')).rows).toEqual([
      row,
      { identifier: 'b', markedForDeletion: true },
      { identifier: 'row-3' },
    ]);
  });

  test.each([
    [200, { error: 'Name taken' }, 'refused', 'Name taken'],
    [200, JSON.stringify({ error: 'Name taken' }), 'refused', 'Name taken'],
    [403, { message: 'Forbidden' }, 'forbidden', 'Forbidden'],
    [504, { message: 'Endpoint request timed out' }, 'timeout', 'Endpoint request timed out'],
  ])('status %d with %j is a failure', async (status, body, kind, message) => {
    intercept('POST /thing', failWith(status, body));
    await expect(api.post('/thing', {})).rejects.toMatchObject({ kind, message });
  });

  test.each(['<html>Gateway</html>', '{"items": [', '{"data": 1}'])(
    '%s is never taken for an empty list',
    async (text) => {
      intercept('GET /thing', () => new Response(text));
      await expect(api.list('/thing')).rejects.toMatchObject({ kind: 'malformed' });
    },
  );
});

describe('paging', () => {
  const pages = (byCursor) =>
    intercept('GET /thing', ({ request }) =>
      Response.json(byCursor[new URL(request.url).searchParams.get('lastEvaluatedKey') ?? 'first']),
    );

  test('goes past an empty page, drops repeated rows and stops at a repeated cursor', async () => {
    pages({
      first: { items: [], lastEvaluatedKey: 'k1', lastEvaluatedSortKey: 's1' },
      k1: { items: [{ identifier: 'a' }], lastEvaluatedKey: 'k2' },
      k2: { items: [{ identifier: 'a' }, { identifier: 'b' }], lastEvaluatedKey: 'k2' },
    });
    const shownEarly = [];
    const list = await api.list('/thing', { onPage: ({ rows }) => shownEarly.push(rows.length) });

    expect(list).toEqual({
      rows: [{ identifier: 'a' }, { identifier: 'b' }],
      truncated: false,
      calls: 3,
    });
    expect(shownEarly).toEqual([1]);
    expect(calls('GET /thing').map(({ query }) => query)).toEqual([
      {},
      { lastEvaluatedKey: 'k1', lastEvaluatedSortKey: 's1' },
      { lastEvaluatedKey: 'k2' },
    ]);
  });

  test('stops at 20,000 rows and says so', async () => {
    const items = Array.from({ length: 20_001 }, (_, index) => ({ identifier: `${index}` }));
    pages({ first: { items, lastEvaluatedKey: 'more' } });
    const { rows, truncated } = await api.list('/thing');
    expect([rows.length, truncated]).toEqual([20_000, true]);
  });
});

describe('failures', () => {
  test('a read is tried again, and a write never', async () => {
    answer({ data: { identifier: 'a' } });
    intercept('GET /thing', failWith(500, {}), { once: true });
    intercept('POST /thing', failWith(500, {}));

    expect(await api.get('/thing')).toEqual({ identifier: 'a' });
    await expect(api.post('/thing', {})).rejects.toMatchObject({ kind: 'unavailable' });
    expect([calls('GET /thing').length, calls('POST /thing').length]).toEqual([2, 1]);
  });

  test.each([
    ['offline', 'still-good'],
    ['signedOut', null],
  ])('a network error is %s when a refresh gives %j', async (kind, refreshed) => {
    provideTokens(async (options) => (options?.forceRefresh ? refreshed : 'cached'));
    intercept('POST /thing', () => HttpResponse.error());
    await expect(api.post('/thing', {})).rejects.toMatchObject({ kind });
  });

  test('an aborted call is cancelled', async () => {
    const release = holdBack('GET /thing');
    const controller = new AbortController();
    const call = api.get('/thing', { signal: controller.signal });
    controller.abort();
    await expect(call).rejects.toMatchObject({ kind: 'cancelled' });
    release();
  });
});

describe('less convenient answers', () => {
  const rowsOf = async (body) => (answer(body), (await api.list('/thing')).rows);

  test('the keys beside a row’s data count', async () => {
    const items = [{ identifier: 'a', status: 'OPEN', type: 'row', data: { type: 'biz' } }];
    expect(await rowsOf({ items })).toEqual([{ identifier: 'a', status: 'OPEN', type: 'biz' }]);
    expect(await rowsOf({ data: items })).toHaveLength(1);
  });

  test('a row with no identifier is never dropped', async () => {
    const items = [
      { requestId: 'r' },
      { requestId: 'r' },
      { requestId: 'r', title: 'Twice' },
      { title: 'None' },
    ];
    expect((await rowsOf({ items })).map(({ identifier }) => identifier)).toEqual([
      'r',
      'row-2',
      'row-3',
    ]);
  });

  test('Lambda’s own error is no success', async () => {
    intercept('POST /thing', () => Response.json({ errorMessage: 'Task timed out' }));
    await expect(api.post('/thing', {})).rejects.toMatchObject({ message: 'Task timed out' });
  });

  test('a 429 is waited out as told, and the list goes on from that page', async () => {
    const times = [];
    intercept('GET /thing', () => {
      times.push(Date.now());
      if (times.length === 2)
        return Response.json(
          { message: 'Too Many Requests' },
          { status: 429, headers: { 'Retry-After': '2' } },
        );
      return Response.json({
        items: [{ identifier: `${times.length}` }],
        lastEvaluatedKey: times.length === 1 && 'k',
      });
    });
    expect((await api.list('/thing')).rows).toHaveLength(2);
    expect(calls('GET /thing').map(({ query }) => query.lastEvaluatedKey)).toEqual([
      undefined,
      'k',
      'k',
    ]);
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(1_990);
  });

  test('a longer wait is refused in our own words', async () => {
    intercept('GET /thing', () =>
      Response.json(
        { message: 'Too Many Requests' },
        { status: 429, headers: { 'Retry-After': '600' } },
      ),
    );
    await expect(api.list('/thing')).rejects.toMatchObject({
      message: expect.stringContaining('The server is busy'),
    });
  });

  test.each([
    [{ sk: 'sort', pk: 'key' }, ''],
    [{ createdDate: 'sort', identifier: 'key' }, ''],
    [{ identifier: 'sort', ouid: 'key' }, ''],
    [{ b: 'sort', a: 'key' }, 'b'],
  ])('the post cursor %j is sent as its two values', (key, setting) => {
    const cursor = splitPostCursor({ lastEvaluatedKey: JSON.stringify(key) }, setting);
    expect(cursor).toEqual({ lastEvaluatedKey: 'key', lastEvaluatedSortKey: 'sort' });
  });
});
