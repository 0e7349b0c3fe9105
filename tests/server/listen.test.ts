import { expect, onTestFinished, test } from 'vitest';
import { listen } from '@/server/listen';

test('a slow upload has no deadline, though slow headers and silence do', async () => {
  const server = await listen('0', '127.0.0.1');
  onTestFinished(() => void server.close());
  expect(server).toMatchObject({ requestTimeout: 0, headersTimeout: 60_000, timeout: 300_000 });
});
