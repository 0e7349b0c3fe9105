import { expect, test } from './support/test';

const MOST_TABS = 80;

/** Presses Tab until `target` has the focus, which must then be in view. */
async function tabTo(target) {
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

function keysOf(page) {
  const { keyboard } = page;
  const on = async (role, name, key = 'Enter') => {
    await tabTo(page.getByRole(role, { name }).last());
    await keyboard.press(key);
  };
  /** A select takes the option that begins with what is typed. */
  const type = async (values) => {
    for (const [label, text] of Object.entries(values)) {
      await tabTo(page.getByLabel(label, { exact: true }));
      await keyboard.type(text);
    }
  };
  const logIn = async (person) => {
    await page.goto('/login');
    await type({ 'E-mail or username': `${person}@example.com`, Password: 'Sandbox#2026' });
    await keyboard.press('Enter');
  };
  return { on, type, logIn, press: (key) => keyboard.press(key) };
}

const expectStep = (page, number) =>
  expect(page.getByText(`Step ${number} of 4`).locator('+ h2')).toBeFocused();

test('a loan is requested and approved by keyboard alone', async ({ visitAs }) => {
  await test.step('the owner switches unit, fills in the steps and submits', async () => {
    const page = await visitAs();
    const keys = keysOf(page);
    await keys.logIn('owner');
    await keys.on('button', 'Switch unit');
    await expect(page.getByRole('menuitem', { name: 'Asha Foods' })).toBeFocused();
    await keys.press('k');
    await keys.press('Enter');
    await expect(page.getByRole('button', { name: 'Switch unit: Kaveri Looms' })).toBeVisible();
    await keys.on('link', /^Loan$/);

    await keys.type({
      'Business name': 'Kaveri Looms',
      'Loan type': 'PMEGP',
      'Nature of business': 'Handwoven sarees',
      Industry: 'Manu',
      'Entity type': 'Prop',
      'Years in business': '3',
      'Business phone': '98765 43210',
      'Business address': '5 Weavers Colony, Ilkal',
      'PIN code': '587125',
    });
    await keys.press('Enter');

    await expectStep(page, 2);
    await keys.type({ 'Owner’s name': 'Asha Kulkarni', Gender: 'F' });
    await keys.on('button', 'Use the business’s address and phone');
    await keys.type({ 'Number of staff': '8' });
    await keys.on('button', 'Next');

    await expectStep(page, 3);
    await keys.on('checkbox', 'Working capital', 'Space');
    await keys.type({ 'Working capital: amount': '5 lakh' });
    await keys.press('Enter');

    await expectStep(page, 4);
    const choosing = page.waitForEvent('filechooser');
    await keys.on('button', 'Choose project report');
    const report = { name: 'plan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-') };
    await (await choosing).setFiles(report);
    await expect(page.getByRole('button', { name: 'Delete project report' })).toBeVisible();
    await keys.on('button', 'Submit');
    await expect(page.getByRole('button', { name: 'See my requests' })).toBeFocused();
    await keys.press('Enter');
    await expect(page.getByRole('listitem').filter({ hasText: '₹5,00,000' })).toContainText(
      'Under review',
    );
  });

  await test.step('the partner finds it and approves', async () => {
    const page = await visitAs();
    const keys = keysOf(page);
    await keys.logIn('partner');
    await keys.on('link', /^Loan requests$/);
    await keys.on('tab', 'My tasks', 'ArrowRight');
    await keys.press('Enter');
    await expect(page.getByRole('tab', { name: 'All tasks', selected: true })).toBeFocused();
    await tabTo(page.getByRole('searchbox'));
    await page.keyboard.type('kaveri');
    await expect(page.getByText('1–1 of 1')).toBeVisible();

    await tabTo(page.getByRole('checkbox', { name: 'Select all rows' }));
    await keys.press('ArrowRight');
    await keys.press('ArrowDown');
    await keys.press('Enter');
    const drawer = page.getByRole('dialog', { name: 'Kaveri Looms' });
    await keys.on('button', 'Approve');
    await expect(drawer.getByText('Approved')).toBeVisible();
    await keys.press('Escape');
    await expect(drawer).toBeHidden();
  });
});

test('the focus is not lost with a button that is disabled or removed', async ({ visitAs }) => {
  const page = await visitAs('partner');
  await page.goto('/deccan-partners/loan-review/asha-foods-650000');
  const tomorrow = page.getByRole('button', { name: 'Tomorrow' });
  await tomorrow.press('Enter');
  await expect(page.getByText('Follow-up saved')).toBeVisible();
  await expect(tomorrow).toBeFocused();

  const waive = page.getByRole('button', { name: 'Waive: Quotations' });
  await waive.press('Enter');
  await expect(waive).toBeHidden();
  const row = page.getByRole('listitem', { name: 'Quotations' });
  await expect(row.locator(':focus')).toHaveCount(1);
});
