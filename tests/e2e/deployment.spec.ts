import { readFileSync } from 'node:fs';
import { startGateway } from './support/gateway';
import { expectGoodHosting } from './support/hosting';
import { holdApp } from './support/hold';
import { installNginx } from './support/nginx';
import { test as base, expect, logIn } from './support/test';

const API_RULES = {
  methods: 'GET, POST, PUT, PATCH, DELETE',
  headers: 'authorization, content-type, x-ouid, x-ouidchain, x-teamid, x-appid',
};
const BUCKET_RULES = { methods: 'GET, PUT', headers: 'content-type' };
const COGNITO_RULES = { methods: 'POST', headers: '*' };

const test = base.extend({
  /** nginx serves the app. The APIs, the bucket and Cognito are each on another origin. */
  site: async ({ server, request }, use) => {
    const nginx = await installNginx();
    const gateways = [];
    async function gateway(rules) {
      gateways.push(await startGateway(server.url, { site: nginx.url, ...rules }));
      return gateways.at(-1);
    }
    const bucket = await gateway(BUCKET_RULES);
    const cognito = await gateway(COGNITO_RULES);
    const sandbox = await (await request.get('/settings.json')).json();

    /** Points the site at a new gateway for the APIs, and resolves with that gateway. */
    async function configure({ rules, ...settings } = {}) {
      const api = await gateway({ ...API_RULES, ...rules, signsFor: bucket.url });
      await nginx.configure({
        BIZSETU_API_URL: `${api.url}/_sandbox/api`,
        BIZSETU_COURSES_API_URL: `${api.url}/_sandbox/courses`,
        BIZSETU_DPR_API_URL: `${api.url}/_sandbox/dpr`,
        BIZSETU_FILES_ORIGIN: bucket.url,
        BIZSETU_COGNITO_ENDPOINT: `${cognito.url}/_sandbox/cognito`,
        BIZSETU_COGNITO_USER_POOL_ID: sandbox.BIZSETU_COGNITO_USER_POOL_ID,
        BIZSETU_COGNITO_CLIENT_ID: sandbox.BIZSETU_COGNITO_CLIENT_ID,
        ...settings,
      });
      return api;
    }

    await use({ url: nginx.url, bucket, configure });
    for (const { stop } of gateways) stop();
    await nginx.remove();
  },
});

test('nginx falls back to the page, caches hashed files and sends the headers', async ({
  site,
  request,
}) => {
  await site.configure();
  await expectGoodHosting(request, site.url);
});

test('the app works across origins, and takes new settings without a rebuild', async ({
  site,
  visitAs,
}) => {
  const api = await site.configure();
  const page = await visitAs('owner', { baseURL: site.url });
  await expect(page).toHaveTitle(/BizSetu/);
  await expect(page.getByText(/sandbox/i)).toHaveCount(0);

  await test.step('a file goes to the bucket and comes back', async () => {
    const file = { name: 'योजना a+b.txt', mimeType: 'text/csv', buffer: Buffer.from('नमस्ते') };
    await page.goto('/asha-foods/document-dash');
    await page.getByRole('button', { name: 'Add document' }).click();
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: 'Upload', exact: true }).click();
    await page.getByRole('gridcell', { name: file.name }).first().click();
    const download = page.waitForEvent('download');
    await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
    expect(readFileSync(await (await download).path())).toEqual(file.buffer);
    expect(site.bucket.preflights).toEqual(['PUT content-type']);
    expect(api.preflights).toContain('GET authorization,x-ouid,x-ouidchain');
  });

  await test.step('a new name and a new backend address need only a reload', async () => {
    const moved = await site.configure({ BIZSETU_BRAND_NAME: 'उद्योग Setu' });
    api.stop();
    await page.goto('/asha-foods/course-dash');
    await expect(page.getByRole('link', { name: 'Keeping simple books' })).toBeVisible();
    await expect(page).toHaveTitle(/उद्योग Setu/);
    expect(moved.preflights).toContain('GET authorization,x-ouid,x-ouidchain');
  });
});

test('a deep link shows the operator’s login form before the app has come', async ({
  site,
  visitAs,
}) => {
  await site.configure({ BIZSETU_BRAND_NAME: 'उद्योग Setu' });
  const page = await visitAs(null, { baseURL: site.url });
  const release = await holdApp(page);
  await page.goto('/asha-foods/teams', { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: 'उद्योग Setu' })).toBeVisible();
  await page.getByLabel('E-mail or username').fill('owner@example.com');
  await page.getByLabel('Password', { exact: true }).fill('Sandbox#2026');
  await page.keyboard.press('Enter');
  release();
  await expect(page.getByRole('heading', { level: 1, name: 'Teams' })).toBeVisible();
});

test('a backend that leaves a header out of its CORS rules cannot be reached', async ({
  site,
  visitAs,
}) => {
  await site.configure({ rules: { headers: 'authorization, content-type' } });
  const page = await visitAs(null, { baseURL: site.url });
  await logIn(page, 'owner@example.com');
  await expect(page.getByText('The server cannot be reached').first()).toBeVisible();
});
