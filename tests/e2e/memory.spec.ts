import { expect, test } from './support/test';

// @mui/x-data-grid 9.19.0 fails this: every grid leaves two listeners on the document.
test('a table that has been left is freed', async ({ visitAs }) => {
  const page = await visitAs('owner');
  const menu = page.getByRole('navigation', { name: 'Main' });
  for (let visit = 0; visit < 4; visit++) {
    await menu.getByRole('link', { name: 'Documents' }).click();
    await page.waitForFunction(() => {
      const grid = document.querySelector('[role=grid]');
      return grid && (window.grids ??= []).push(new WeakRef(grid));
    });
    await menu.getByRole('link', { name: 'Teams' }).click();
    await expect(page.getByRole('heading', { name: 'Teams' })).toBeVisible();
  }

  async function gridsKept() {
    await page.requestGC();
    return page.evaluate(() => window.grids.filter((grid) => grid.deref()).length);
  }
  // React holds on to the page before this one.
  await expect.poll(gridsKept).toBeLessThanOrEqual(1);
});
