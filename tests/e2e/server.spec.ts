import { startServer } from './support/server';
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

test('pages are never cached, hashed files always, and a missing one is 404', async ({
  request,
}) => {
  const page = await request.get('/asha-foods/orguser/owner@example.com');
  expect(page.headers()['cache-control']).toBe('no-store');
  const script = await request.get(/\/assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(script.headers()).toMatchObject({
    'cache-control': 'max-age=31536000, immutable',
    'content-encoding': 'gzip',
  });
  expect((await request.get('/assets/gone.js')).status()).toBe(404);
});
