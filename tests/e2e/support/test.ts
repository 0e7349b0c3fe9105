import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { BUILT, startServer } from './server';
import { watchContext } from './watchContext';

export { expect };

/** Logs in through the form, from wherever the page is, or from `/login` if it is nowhere yet. */
export async function logIn(page, username, password = 'Sandbox#2026') {
  if (!page.url().includes('/login')) await page.goto('/login');
  await page.getByLabel('E-mail').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login', exact: true }).click();
  await page.waitForURL((url) => !['/login', '/home'].includes(url.pathname));
}

export const test = base.extend({
  /** `test.use({ minimal: true })` runs the sandbox in its minimal mode. */
  minimal: [false, { option: true }],

  /** Each test has a server of its own, with fresh demo data. */
  server: async ({ minimal }, use) => {
    const SANDBOX_DATA_DIR = mkdtempSync(join(tmpdir(), 'bizsetu-e2e-'));
    const start = (PORT) =>
      startServer(
        { PORT, SANDBOX_DATA_DIR },
        { command: BUILT, flags: minimal ? ['--minimal'] : [] },
      );
    let running = await start('0');
    await use({
      url: running.url,
      dataDir: SANDBOX_DATA_DIR,
      async restart() {
        await running.stop();
        running = await start(new URL(running.url).port);
      },
    });
    await running.stop();
    rmSync(SANDBOX_DATA_DIR, { recursive: true });
  },

  baseURL: ({ server }, use) => use(server.url),

  /** What went wrong in the test's browsers. Any that the test leaves here fails it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  context: async ({ context, faults }, use) => use(await watchContext(context, faults)),

  /** Opens a browser of its own for a person, such as `'owner'`. */
  visitAs: async ({ browser, baseURL, faults }, use) => {
    const contexts = [];
    await use(async (person, options = {}) => {
      const context = await watchContext(await browser.newContext({ baseURL, ...options }), faults);
      contexts.push(context);
      const page = await context.newPage();
      if (person) await logIn(page, `${person}@example.com`);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
