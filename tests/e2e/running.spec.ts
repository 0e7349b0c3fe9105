import { FABRICATOR } from '../domain/projectReport/runningBusinesses';
import { fillStep, openPlan } from './support/reportForm';
import {
  fillSteps,
  generateHardwareShop,
  introduce,
  pasteAccounts,
  press,
} from './support/runningBusiness';
import { expect, test } from './support/test';

/** Applies with the report on screen, and resolves with the description that was sent. */
async function apply(page) {
  await press(page, 'Apply for a loan with this report');
  await page.getByLabel('Step 4: Report and review').click();
  const sent = page.waitForRequest(
    (request) => request.method() === 'POST' && request.url().includes('/workorder'),
  );
  await press(page, 'Submit');
  await expect(page.getByText('Loan requested')).toBeVisible();
  return (await sent).postDataJSON().description;
}

test('a shop raises its limit from pasted accounts, and its file asks for a cash credit’s papers @journey', async ({
  visitAs,
}) => {
  const page = await visitAs('owner');
  await generateHardwareShop(page);
  await expect(page.getByRole('status').first()).toContainText('up to ₹22,57,000 in 2027-28');
  await expect(page.getByRole('heading', { name: 'Form VI. Fund flow' })).toBeVisible();
  expect(await apply(page)).toMatch(
    /^To raise a cash credit of ₹10,00,000\. .* cash credit ₹15,00,000/,
  );
  await page.goto('/kaveri-looms/loanreq-dash');
  await page
    .getByRole('link', { name: /^₹15,00,000 To raise a cash credit from ₹10,00,000/ })
    .click();
  await expect(page.getByText('Present sanction letter')).toBeVisible();
  await expect(page.getByText('Quotations')).toBeHidden();
});

test('a factory with an old loan adds a machine', async ({ visitAs }) => {
  const page = await visitAs('owner');
  // prettier-ignore
  const names = {
    year: 'Particulars', sales: 'Sales', openingStock: 'Opening stock', purchases: 'Purchases', wages: 'Wages', otherDirect: 'Power and fuel', overheads: 'Office expenses',
    depreciation: 'Depreciation', termInterest: 'Interest on term loan', cashCreditInterest: 'Interest on CC', tax: 'Income tax', profit: 'Net profit', drawings: 'Drawings',
    stock: 'Stock', debtors: 'Debtors', cash: 'Cash', fixedAssets: 'Plant and machinery', creditors: 'Creditors', otherCurrentLiabilities: 'GST payable',
    cashCredit: 'Bank OD', termLoans: 'Machinery loan', familyLoans: 'Unsecured loans', capital: 'Capital',
  };
  const accounts = Object.entries(names).map(([key, name]) =>
    [name, ...FABRICATOR.plan.pastYears.map((year) => year[key])].join('\t'),
  );
  const factory = {
    name: 'Sample Fabricators',
    nature: 'Steel gates and sheds',
    industry: 'Manufacturing',
  };
  await introduce(page, {
    ...factory,
    purpose: 'Growing',
    onFirstStep: () => pasteAccounts(page, accounts.join('\n')),
  });
  // prettier-ignore
  await fillSteps(page, [
    { expenses: { Machinery: '14 lakh' } },
    { expenses: { Salaries: '36,000' } },
    { press: 'Add a running loan', fields: { 'Loan type': { option: 'Other' }, 'Present limit': '8 lakh', 'Lender, row 1': 'Sample National Bank', 'EMI, ₹, row 1': '36,000', 'Balance, ₹, row 1': '9.1 lakh', 'Interest, %, row 1': '10.5' } },
    { fields: { 'Selling price': '98,000', 'Cost of materials': '68,000', 'Expected sales': '3', 'Full capacity': '7' } },
  ]);
  await expect(
    page.getByRole('heading', { name: /Repayment of the present term loans/ }),
  ).toBeVisible();
  expect(await apply(page)).toMatch(
    /^To grow a running business that has a cash credit of ₹8,00,000\. /,
  );
});

test('a tea stall with no books tries it first, and its figures wait for it', async ({
  visitAs,
}) => {
  const page = await visitAs('owner');
  await page.goto('/try');
  await page.getByRole('link', { name: 'I already run a business' }).click();
  await fillStep(page, {
    fields: {
      'Your sales': '75,000',
      'Your margin': '45',
      'Your stock today': '30,000',
      'What customers owe you': '12,000',
    },
  });
  await expect(page.getByRole('status')).toContainText('up to ₹32,000');
  await press(page, 'Continue with these figures');
  await page.waitForURL(/home/);

  await page.goto('/kaveri-looms/dprreq-dash?start=trial');
  await expect(page.getByText('Likely limit')).toBeVisible();
  await introduce(page, {
    name: 'Sample Tea Stall',
    nature: 'Tea and snacks',
    industry: 'Food',
    purpose: 'A cash credit',
  });
  await press(page, 'Change my answers');
  await fillStep(page, {
    fields: {
      'Rent, power': '7,000',
      'What you take home': '22,000',
      'What your equipment': '35,000',
    },
  });
  await press(page, 'Use these answers');
  await fillSteps(page, [
    {},
    {},
    {},
    { fields: { 'The limit that you want': '30,000', 'Loan type': { option: 'Mudra' } } },
  ]);
  await expect(page.getByRole('heading', { name: 'The figures hold together' })).toBeVisible();
  expect(await apply(page)).toMatch(/^To get a cash credit\. /);
});

test('a new unit’s wizard and report download nothing of a running business', async ({
  visitAs,
}) => {
  const page = await visitAs('owner');
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
  );
  const isLoaded = async (code) => (await Promise.all(scripts)).some((text) => text.includes(code));
  await openPlan(page, {});
  expect([await isLoaded('Form VI. Fund flow'), await isLoaded('outlook.stockDays')]).toEqual([
    false,
    false,
  ]);
  await page.addLocatorHandler(page.getByRole('button', { name: 'Replace' }), (it) => it.click());
  await openPlan(page, { cmaForms: true });
  expect(await isLoaded('Form VI. Fund flow')).toBe(true);
});
