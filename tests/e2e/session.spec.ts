import { fillRequest } from './support/loanForm';
import { expect, logIn, test } from './support/test';

test('logout reaches every tab, and the next user sees no draft', async ({ visitAs }) => {
  const first = await visitAs('owner');
  await first.goto('/asha-foods/create-loanreq');
  await first.getByLabel('Business name').fill('Half typed');
  const second = await first.context().newPage();
  await second.goto('/asha-foods/create-loanreq');
  await expect(second.getByLabel('Business name')).toHaveValue('Half typed');

  await first.getByRole('button', { name: 'Account' }).click();
  await first.getByRole('menuitem', { name: 'Logout' }).click();
  await first.getByRole('dialog').getByRole('button', { name: 'Log out' }).click();
  for (const tab of [first, second]) {
    await expect(tab.getByText('Login', { exact: true }).first()).toBeVisible();
    await expect(tab.getByLabel('Business name')).toHaveCount(0);
  }

  await logIn(first, 'staff@example.com');
  for (const tab of [first, second]) {
    await tab.goto('/asha-foods/create-loanreq');
    await expect(tab.getByLabel('Business name')).toHaveValue('Asha Foods');
  }
});

test('going offline across two refreshes keeps the sign-in and the form', async ({ visitAs }) => {
  const page = await visitAs('owner');
  await page.clock.install();
  await page.goto('/kaveri-looms/loanreq-dash');
  await fillRequest(page);

  await page.context().setOffline(true);
  for (let tick = 0; tick < 2; tick++) {
    const refresh = page.waitForEvent('requestfailed', (call) => call.url().endsWith('/cognito'));
    await page.clock.fastForward(60_000);
    await refresh;
  }
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByRole('form').getByText('The server cannot be reached')).toBeVisible();

  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByText('All steps completed')).toBeVisible();
});

test('a page whose code has gone reloads once, then offers Retry', async ({ visitAs }) => {
  const page = await visitAs('owner');
  await page.goto('/kaveri-looms/loanreq-dash');
  await page.getByLabel('Business name').fill('Kept');
  let loads = 0;
  page.on('load', () => loads++);

  await page.route('**/assets/NotificationsPage-*', (route) => route.fulfill({ status: 404 }));
  const reloaded = page.waitForEvent('load');
  await page.getByRole('link', { name: /^Notifications,/ }).click();
  await reloaded;
  await expect(page.getByText('This page could not be shown')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(loads).toBe(1);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('heading', { name: 'Notifications' })).toBeVisible();
  await page.goto('/kaveri-looms/loanreq-dash');
  await expect(page.getByLabel('Business name')).toHaveValue('Kept');
});

test('a row opens by keyboard, and focus returns to it', async ({ visitAs }) => {
  const page = await visitAs('partner');
  await page.goto('/deccan-partners/loanreq-wq-dash?tab=1');
  const cell = page.getByRole('gridcell', { name: 'Asha Foods' });
  await cell.focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Asha Foods' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(cell).toBeFocused();
});

test('the menu scrolls to the open page, and the first Tab still skips it', async ({ visitAs }) => {
  const page = await visitAs('owner', { viewport: { width: 1440, height: 500 } });
  await page.goto('/asha-foods/user-support');
  await expect(page.locator('nav[aria-label=Main] [aria-current]')).toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Skip to content' })).toBeFocused();
});
