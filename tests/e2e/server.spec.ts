import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expectGoodHosting } from './support/hosting';
import { bizsetu, startServer } from './support/server';
import { expect, test } from './support/test';

const REAL_BACKEND = {
  PORT: '0',
  BIZSETU_API_URL: 'https://api.example.com/prod',
  BIZSETU_COURSES_API_URL: 'https://courses.example.com/prod',
  BIZSETU_DPR_API_URL: 'https://reports.example.com/prod',
  BIZSETU_COGNITO_USER_POOL_ID: 'ap-south-1_AbCd12345',
  BIZSETU_COGNITO_CLIENT_ID: 'client',
};

test('with a backend configured there is no sandbox and no demo account', async ({ page }) => {
  const real = await startServer(REAL_BACKEND);
  try {
    expect((await page.request.get(`${real.url}/_sandbox/mail`)).status()).toBe(404);
    const login = await page.goto(`${real.url}/login`);
    expect(login.headers()['content-security-policy']).toContain('https://api.example.com');
    await expect(page.getByLabel('E-mail')).toBeVisible();
    await expect(page.getByText(/sandbox|demo account/i)).toHaveCount(0);
  } finally {
    await real.stop();
  }
});

test('a bad setting gives a page that names it', async ({ page }) => {
  const real = await startServer({ ...REAL_BACKEND, BIZSETU_DPR_API_URL: 'reports.example.com' });
  try {
    await page.goto(real.url);
    await expect(page.getByRole('alert')).toContainText('BIZSETU_DPR_API_URL must be');
  } finally {
    await real.stop();
  }
});

test('pages are never cached, hashed files always, and a missing one is 404', ({
  request,
  server,
}) => expectGoodHosting(request, server.url));

test.describe('one clear line', () => {
  const refusal = (line) => ({ status: 1, stdout: '', stderr: `bizsetu: ${line}\n` });

  test('for a taken port, and --reset then leaves the running server’s data alone', ({
    server,
  }) => {
    const { port } = new URL(server.url);
    const database = () => statSync(join(server.dataDir, 'sandbox.db')).birthtimeMs;
    const before = database();
    expect(bizsetu(['--reset', '--port', port], { SANDBOX_DATA_DIR: server.dataDir })).toEqual(
      refusal(`Port ${port} is in use. Choose another with --port or PORT.`),
    );
    expect(database()).toBe(before);
  });

  test('for a data folder that cannot be written', () => {
    const SANDBOX_DATA_DIR = resolve('package.json/data');
    for (const flags of [[], ['--reset']]) {
      expect(bizsetu(flags, { PORT: '0', SANDBOX_DATA_DIR })).toEqual(
        refusal(`Cannot write to ${SANDBOX_DATA_DIR}. Set SANDBOX_DATA_DIR to another folder.`),
      );
    }
  });
});

test('--print gives the very settings and headers that the server sends', async ({ request }) => {
  const real = await startServer(REAL_BACKEND);
  try {
    const print = (what) => bizsetu(['--print', what], REAL_BACKEND).stdout.trim();
    const sent = await request.get(`${real.url}/settings.json`);
    expect(JSON.parse(print('settings'))).toEqual(await sent.json());
    const lines = sent.headersArray().map(({ name, value }) => `${name}: ${value}`);
    expect(print('headers').split('\n')).toEqual(lines.slice(0, 3));
  } finally {
    await real.stop();
  }
});

test('a browser that takes brotli gets it', async ({ request }) => {
  const [script] = /\/assets\/renderer-[^"]+\.js/.exec(await (await request.get('/')).text());
  const answer = await request.get(script, { headers: { 'Accept-Encoding': 'gzip, br' } });
  expect(answer.headers()['content-encoding']).toBe('br');
});
