import { expect, test } from 'vitest';
import { createApi } from '@/shared/http/api';
import { provideTokens } from '@/shared/http/send';
import { getFile } from '@/shared/http/transfer';
import { takeBreaches, tokenOf } from '../support/backend';

async function send(call) {
  provideTokens(() => tokenOf('owner'));
  await createApi({ ouid: 'asha-foods' })
    .call({ method: 'GET', ...call })
    .catch(() => 'Only what was sent matters here.');
}

test.each([
  [{ path: '/leads' }, 'GET /leads is no call of the api service'],
  [{ method: 'DELETE', path: '/team/a' }, 'DELETE /team/a is no call of the api service'],
  [{ path: '/work/a/b' }, 'GET /work/a/b is no call of the api service'],
  [{ path: '/course/a' }, 'GET /course/a is no call of the api service'],
  [{ path: '/config', query: { id: 1 } }, 'GET /config?id is no call of the api service'],
  [{ path: '/workorder' }, 'GET /workorder is no call of the api service'],
  [{ path: '/config', teamId: 'a' }, 'GET /config may not carry x-teamid'],
])('the check notices %j', async (call, breach) => {
  await send(call);
  expect(takeBreaches()).toEqual([breach]);
});

test('the check notices a token that goes anywhere but the three services', async () => {
  const address = `${location.origin}/_sandbox/files/a`;
  await expect(getFile(`${address}?token=${await tokenOf('owner')}`)).rejects.toThrow();
  expect(takeBreaches()).toEqual([`GET ${address} was sent a token`]);
});

test.fails('a breach fails its test, though the test looks for none', () =>
  send({ path: '/leads' }),
);
