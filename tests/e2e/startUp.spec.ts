import { expect, test } from './support/test';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });

test('Back and Forward cross from the public pages to a unit’s, and skip closed drawers', async ({
  page,
}) => {
  await page.goto('/help');
  await page.getByRole('banner').getByRole('link', { name: 'Login' }).click();
  await page.getByRole('button', { name: /owner/i }).click();
  await expect(heading(page, /^Welcome, Asha/)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/help');
  await expect(heading(page, /Help/)).toBeVisible();
  await page.goForward();

  await page.getByRole('navigation', { name: 'Main' }).getByText('Issue tracker').click();
  const drawer = page.getByRole('dialog');
  const openRow = (row) => page.locator(`[data-rowindex="${row}"] .primary`).click();
  for (const row of [0, 1]) {
    await openRow(row);
    await drawer.getByRole('button', { name: 'Close' }).click();
  }
  await openRow(2);
  await expect(drawer).toBeVisible();
  await page.goBack();
  await expect(drawer).toBeHidden();
  await page.goBack();
  await expect(heading(page, /^Welcome, Asha/)).toBeVisible();
});

for (const [file, says] of [
  ['settings.json', 'The server cannot be reached'],
  ['assets/app-*', 'The app did not fully load'],
  ['assets/TeamListPage-*', 'This page could not be shown'],
  ['assets/unit-*', 'This page could not be shown'],
  ['assets/axios-*', 'The app did not fully load'],
]) {
  test(`a first visit that loses ${file} says so, and a reload mends it`, async ({ visitAs }) => {
    const page = await visitAs('owner');
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto('/asha-foods/teams', { waitUntil: 'commit' });
    await expect(page.getByText(says)).toBeVisible();
    await page.unrouteAll();
    await expect(() => page.reload()).toPass();
    await expect(heading(page, 'Teams')).toBeVisible();
  });
}

test('a page outlives the parts of it that do not download', async ({ visitAs }) => {
  const tracker = await visitAs('owner');
  await tracker.route('**/assets/{TicketDrawer,AddTicketDialog}-*', (route) => route.abort());
  await tracker.goto('/asha-foods/apps/ticketapp?tab=1');
  const notice = tracker.getByRole('alert').filter({ hasText: 'That could not load' });
  for (const opener of [tracker.locator('.primary').first(), tracker.getByText('Add ticket')]) {
    await opener.click();
    await expect(notice).toBeVisible();
    await expect(tracker.getByRole('grid')).toBeVisible();
    await expect(notice).toBeHidden();
  }
});
