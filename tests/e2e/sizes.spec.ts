import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { hold } from './support/hold';
import { expect, test } from './support/test';

/** Gzipped kilobytes of the scripts that a first visit has asked for when `selector` appears. */
async function scriptsBefore(page, path, selector) {
  await page.addInitScript((wanted) => {
    new MutationObserver(() => {
      if (document.querySelector(wanted)) window.usableAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(path, { waitUntil: 'networkidle' });
  await expect(page.locator(selector).first()).toBeVisible();

  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(
        ({ name, startTime }) => /\/assets\/.*\.js$/.test(name) && startTime < window.usableAt,
      )
      .map(({ name }) => new URL(name).pathname),
  );
  expect(scripts).not.toHaveLength(0);
  const sizes = [...new Set(scripts)].map(
    (file) => gzipSync(readFileSync(`dist/app${file}`)).length,
  );
  const kilobytes = sizes.reduce((total, size) => total + size) / 1000;
  console.log(`${path} needs ${kilobytes.toFixed(1)} kB of gzipped JavaScript`);
  return kilobytes;
}

test('the login form is usable within 235 kB of JavaScript', async ({ page }) => {
  expect(await scriptsBefore(page, '/login', 'input[name=password]')).toBeLessThanOrEqual(235);
});

test('the landing page is usable within 208 kB of JavaScript', async ({ page }) => {
  expect(await scriptsBefore(page, '/', 'main h1')).toBeLessThanOrEqual(208);
});

test('a ticket list is usable within 470 kB of JavaScript', async ({ visitAs }) => {
  const page = await visitAs('owner');
  const path = '/asha-foods/apps/ticketapp';
  expect(await scriptsBefore(page, path, 'main td, [role=gridcell]')).toBeLessThanOrEqual(470);
});

test('rows open by keyboard before the grid has come, and it then takes over', async ({
  visitAs,
}) => {
  const page = await visitAs('partner');
  const release = await hold(page, '**/assets/Grid-*');
  await page.goto('/deccan-partners/loanreq-wq-dash?tab=1');
  await page.getByRole('table').getByRole('button', { name: 'Asha Foods' }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Asha Foods' })).toBeVisible();
  await page.keyboard.press('Escape');

  release();
  await expect(page.getByRole('gridcell', { name: 'Asha Foods' })).toBeVisible();
});
