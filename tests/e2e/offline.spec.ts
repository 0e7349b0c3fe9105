import { generateReport } from './support/reportForm';
import { expect, test } from './support/test';

const notice = (page) => page.getByRole('alert').filter({ hasText: 'You are offline' });

test('going offline is announced, and what failed meanwhile loads by itself', async ({
  visitAs,
}) => {
  const page = await visitAs('partner');
  await page.goto('/deccan-partners/loanreq-wq-dash?tab=1&allStatus=closed');
  await page.waitForLoadState('networkidle');

  await page.context().setOffline(true);
  await expect(notice(page)).toBeVisible();
  await page.getByLabel('Status', { exact: true }).selectOption('OPEN');
  await expect(page.getByText('The server cannot be reached')).toBeVisible();

  await page.context().setOffline(false);
  await expect(page.getByRole('alert').filter({ hasText: 'You are back online' })).toBeVisible();
  await expect(page.getByRole('gridcell', { name: 'Asha Foods' })).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

test('a page first opened offline appears when the connection returns', async ({ visitAs }) => {
  const page = await visitAs('owner');
  const teams = page.getByRole('navigation', { name: 'Main' }).getByText('Teams');
  await expect(teams).toBeVisible();
  await page.context().setOffline(true);
  await teams.click();
  await expect(page.getByText('This page could not be shown')).toBeVisible();

  await page.context().setOffline(false);
  await expect(page.getByRole('link', { name: 'Sales', exact: true })).toBeVisible();
});

test('a palette or tooltip that cannot be fetched leaves the form alone', async ({ visitAs }) => {
  const page = await visitAs('owner');
  await page.goto('/asha-foods/create-work');
  await page.getByLabel('Title').fill('Half typed');
  await page.waitForLoadState('networkidle');

  await page.context().setOffline(true);
  await notice(page).getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice(page)).toBeHidden();
  await page.keyboard.press('Control+k');
  await expect(page.getByText('That could not load')).toBeVisible();
  const tooltipFailed = page.waitForEvent('requestfailed', (call) =>
    call.url().includes('Tooltip'),
  );
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await tooltipFailed;
  await expect(page.getByRole('link', { name: 'My home' })).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Half typed');
});

test('the report wizard carries on without its chart', async ({ visitAs }) => {
  const page = await visitAs('owner');
  await page.route('**/assets/EstimateChart-*', (route) => route.abort());
  await page.goto('/kaveri-looms/create-dprreq');
  await generateReport(page, {
    onStep: async () => {
      if (!(await page.getByText('Step 6 of 6').isVisible())) return;
      await expect(page.getByText('The chart could not load')).toBeVisible();
    },
  });
  await expect(page.getByRole('button', { name: 'Download DPR' })).toBeVisible();
});
