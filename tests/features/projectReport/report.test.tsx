import { screen, waitFor, within } from '@testing-library/dom';
import { readXlsx } from 'hucre/xlsx';
import { describe, expect, test, vi } from 'vitest';
import { fullPdf } from '@/widgets/pdf/fullPdf';
import { expectAddress, fill, openApp, press, reloadApp, user } from '../../support/app';
import { calls, failWith, intercept } from '../../support/backend';
import { fillStep } from '../requests/requestSteps';
import {
  downloadBy,
  expectEstimate,
  generate,
  keyOf,
  openAtStep,
  store,
  VALUES,
  WIZARD,
} from './reportPage';

async function standardReport() {
  await press('Standard report');
  const frame = await screen.findByTitle('Project report', { selector: 'iframe' });
  return new DOMParser().parseFromString(frame.srcdoc, 'text/html');
}

test('six steps give the full report, and send the service its figures as numbers', async () => {
  await openApp(WIZARD, { as: 'owner' });
  await fillStep({
    'Business name': ' <b>Kaveri</b> Looms ',
    'Business phone': '+91 98765 43210',
    'Nature of business': 'Sarees',
    Industry: 'Manufacturing',
    'Entity type': 'Limited company',
    'Years in business': 'Just started',
    'Number of employees (optional)': '0',
    Street: '5 Weavers Colony',
    'Town or city': 'Ilkal',
    State: 'Karnataka',
    'PIN code': '587 125',
  });
  await fillStep({
    'Owner’s name': 'आशा',
    'Gender (optional)': 'Female',
    'Owner’s phone': '080-23456789',
  });
  await user.click(await screen.findByLabelText('Land'));
  await fill({ 'Land: amount': '3 lakh' });
  await user.click(screen.getByLabelText('Land'));
  await user.click(screen.getByLabelText('Machinery and equipment'));
  await fillStep({ 'Machinery and equipment: amount': 'Rs. 10,00,000/-' });
  await screen.findByText('Step 4 of 6');
  await press('Next');
  await fillStep({
    'Loan amount (optional)': '7 lakh',
    'Own funds (optional)': '1 lakh',
    'Interest rate (optional)': '10.5 % p.a.',
  });
  await fill({
    'Selling price (optional)': '900',
    'Expected sales (optional)': '१२०',
    'Show report values in': 'Lakhs',
  });
  await user.click(screen.getByLabelText('Use my own figure'));
  await fill({ 'Use my own figure: amount': '0' });
  expect(await generate()).toHaveTextContent(
    /^<b>Kaveri<\/b> Looms.*Sales in 20\d\d-\d\d₹12.96 lakh/,
  );
  expect(screen.getByText(/^₹2,00,000 of the cost has no source yet/)).toBeVisible();
  const report = await standardReport();

  const [{ body, headers }] = calls('PUT /generate-dpr');
  expect(headers['x-ouidchain']).toBe('system,ibc,deccan-partners,kaveri-looms');
  // prettier-ignore
  expect(body).toEqual({
    business: {
      name: '<b>Kaveri</b> Looms', nature: 'Sarees', industry: 'Manufacturing', entityType: 'Company',
      yearsInBusiness: '0', numberOfEmployees: 0, phoneNumber: '9876543210',
      addressLine1: '5 Weavers Colony', addressLine2: 'Ilkal', addressLine3: 'Karnataka', addressLine4: '587125',
    },
    owner: { name: 'आशा', gender: 'F', phoneNumber: '8023456789' },
    projectCapex: { machinery: 1000000 },
    loan: { termAmount: 700000, termInterestRate: 10.5, repaymentTerm: 60, ownFundsAmount: 100000 },
    productSales: { salesPrice: 900, salesExpectedPerMonth: 120, salesAtCapacityUnit: 'Month', capacityDaysPerMonth: 26 },
    reportValueInLakhs: true,
  });
  expect(report.querySelector('h1').textContent).toBe('<b>Kaveri</b> Looms');
  expect(report.body.textContent).toMatch(/Funds still to be arranged\s*₹2.00 lakh/);
  expect(screen.getByText('Step 6 of 6')).not.toBeVisible();

  await press('Edit details');
  expect(screen.queryByTitle('Project report', { selector: 'iframe' })).toBeNull();
  await reloadApp();
  expect(await screen.findByLabelText('Expected sales (optional)')).toHaveValue('१२०');
});

describe('checking', () => {
  test('a project needs an expense, and a ticked expense its amount', async () => {
    await openAtStep(3, { projectCapex: {}, ticked: {} });
    await press('Next');
    expect(await screen.findByText('Tick at least one expense')).toBeVisible();
    await user.click(screen.getByLabelText('Vehicles'));
    await press('Next');
    expect(await screen.findByText('Enter the amount, or untick this expense')).toBeVisible();
    await fillStep({ 'Vehicles: amount': '5,00,00' });
    expect(await screen.findByText(/^Amount not clear/)).toBeVisible();
    expect(screen.getByText('Step 3 of 6')).toBeVisible();
  });

  test('the loan’s figures must be clear, within limits and leave time to repay', async () => {
    await openAtStep(5);
    await fillStep({ 'Interest rate (optional)': '10,5', 'Repayment term (optional)': '361' });
    expect(await screen.findByText('Rate not clear. Write it like 10.5')).toBeVisible();
    expect(screen.getByText('Enter a number from 1 to 360')).toBeVisible();
    await fillStep({ 'Repayment term (optional)': '12', 'Moratorium (optional)': '12' });
    expect(await screen.findByText(/^The moratorium must be shorter/)).toBeVisible();
    expect(screen.getByText('Step 5 of 6')).toBeVisible();
  });
});

const SALES = { productSales: { salesPrice: '100', salesExpectedPerMonth: '500' } };

test('the estimate follows the typing, and the funds that are left empty follow the kind of loan', async () => {
  await openAtStep(5, SALES, 1);
  await expectEstimate(/Project cost₹10,00,000Own funds₹10,00,000/);
  await fill({ 'Loan type (optional)': 'Mudra' });
  await expectEstimate(/The figures hold together.*Own funds₹1,00,000Term loan₹9,00,000/);

  await fill({
    'Loan amount (optional)': '6 lakh',
    'Own funds (optional)': '1 lakh',
    'Interest rate (optional)': '12',
  });
  await expectEstimate(
    /would question.*₹3,00,000 of the cost.*Funding gap₹3,00,000Monthly payment₹16,000/,
  );

  await fill({ 'Loan amount (optional)': '6,00,0' });
  await expectEstimate(/^Your estimateA figure is missing or not clear/);
});

test('the loan is fitted to an amount, and to a DSCR that finance cannot reach it is not', async () => {
  await openAtStep(5, { ...SALES, loan: { type: 'Mudra', termAmount: '9 lakh' } }, 1);
  await press('Fit the loan');
  await fill({
    'The loan I want, with cash credit (optional)': '8 lakh',
    'The DSCR that the bank wants (optional)': '9',
  });
  await press('Find ways');
  expect(await screen.findByText(/^No change of loan or term gets there/)).toBeVisible();
  await fill({ 'The DSCR that the bank wants (optional)': '' });
  await press('Find ways');
  expect(await screen.findByRole('row', { name: /^Term loan/ })).toHaveTextContent(
    '₹9,00,000₹8,00,000',
  );
  await press('Use way 1');
  await expectEstimate('Project cost₹10,00,000Own funds₹2,00,000Term loan₹8,00,000');
});

test('any step opens at any time, and Back returns to the one before, from the result too', async () => {
  await openAtStep(1, { owner: {} });
  await user.click(screen.getByLabelText('Step 6: Sales and capacity'));
  await screen.findByText('Step 6 of 6');
  await press('Generate report');
  await screen.findByText('Step 2 of 6');
  await fill({ 'Owner’s name': 'Asha', 'Owner’s phone': '9876543210' });
  history.back();
  await screen.findByText('Step 6 of 6');
  await generate();
  history.back();
  await waitFor(() => expect(screen.getByText('Step 6 of 6')).toBeVisible());
  await generate();
  await press('Edit details');
  await waitFor(() => expect(history.state.usr.report).toBe(0));
  history.back();
  await screen.findByText('Step 1 of 6');
});

test('a product with a price and no volume is asked for it, and its volume changes no other', async () => {
  const products = [{ name: 'Cake', capacityPerYear: '1,000', price: '30', materialCost: '0' }];
  const business = { ...VALUES.business, industry: 'Manufacturing' };
  await openAtStep(6, { business, details: { products } });
  await fill({ 'Selling price (optional)': '100' });
  await press('Generate report');
  expect(await screen.findByText('Give its sales a month, or its capacity')).toBeVisible();
  await fill({ 'Full capacity (optional)': '500' });
  await waitFor(() => expect(screen.queryByText(/^Give its sales/)).toBeNull());
  await fill({ 'Expected sales (optional)': '501' });
  await press('Generate report');
  expect(await screen.findByText('This is more than your full capacity')).toBeVisible();
  await fill({ 'Expected sales (optional)': '500' });
  expect(await generate()).toHaveTextContent(/Capacity usedProduct 1100%.*Cake50%55%/);
});

test('a staff list gives the one count of people', async () => {
  const staff = [{ role: 'Weaver', count: '2', monthlyPay: '9,000' }];
  await openAtStep(1, {
    business: { ...VALUES.business, numberOfEmployees: '14' },
    details: { staff },
  });
  expect(screen.getByText('2, from your staff list')).toBeVisible();
  await user.click(screen.getByLabelText('Step 6: Sales and capacity'));
  expect(await generate()).toHaveTextContent('Employment2 persons');
  await waitFor(() =>
    expect(calls('PUT /generate-dpr')[0].body.business.numberOfEmployees).toBe(2),
  );
});

test('employees with no pay are asked about, until they have some', async () => {
  const business = { ...VALUES.business, numberOfEmployees: '3' };
  await openAtStep(6, { business });
  await fill({ 'Selling price (optional)': '900', 'Expected sales (optional)': '200' });
  await expectEstimate('no wages or salaries are given');
  await user.click(screen.getByLabelText(/^Step 4/));
  await user.click(await screen.findByRole('checkbox', { name: /Salaries/ }));
  await user.type(screen.getByLabelText(/^Salaries.*amount/), '30000');
  await expectEstimate(/^(?!.*no wages or salaries)/);
});

test('a full browser is said to be so in the wizard and on the result', async () => {
  await openAtStep(6);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await fill({ 'Present sales (optional)': '5' });
  expect(await screen.findByText(/^This browser cannot save a draft/)).toBeVisible();
  await generate();
  expect(screen.getAllByText(/^This browser cannot save a draft/)[0]).toBeVisible();
});

test.each([
  ['a refusal', failWith(500, { error: 'Try later' }), 'Try later'],
  ['an answer that is no report', failWith(200, {}), 'Fetched data is not in the expected'],
])('%s from the service is explained, and the full report stands', async (_, answer, message) => {
  intercept('PUT /generate-dpr', answer, { once: true });
  await openAtStep(6);
  expect(await generate()).toHaveTextContent('Cost of project₹10,00,000');
  expect(
    await screen.findByText(new RegExp(`^Making the standard report failed: ${message}`)),
  ).toBeVisible();
  await press('Standard report');
  await press('Retry');
  expect((await standardReport()).body.textContent).toContain(
    'left out, because they need a selling',
  );
});

test('another service’s HTML keeps its styles and loses whatever could run', async () => {
  const page =
    '<head><style>h1 { color: teal }</style><meta http-equiv="refresh" content="0;/x"></head><h1 onclick="go()">Report</h1><script>go()</script><iframe src="/"></iframe>';
  intercept('PUT /generate-dpr', () => Response.json(page));
  await openAtStep(6);
  await generate();
  const report = await standardReport();
  expect(report.querySelector('style').textContent).toContain('teal');
  expect(report.querySelector('h1').outerHTML).toBe('<h1>Report</h1>');
  expect(report.querySelector('script, iframe, meta')).toBeNull();
  expect(document.querySelector('iframe').getAttribute('sandbox')).not.toContain('allow-scripts');
});

test('the last report can be started from, in place of a draft, and forgotten', async () => {
  store('lastReport', { generatedAt: '2027-03-12T06:00:00Z', values: VALUES });
  await openAtStep(2, { business: { name: 'Half typed' } });
  await press('Start from my last report');
  await press('Replace', within(await screen.findByRole('dialog')));
  expect(await screen.findByLabelText('Business name')).toHaveValue('Kaveri Looms');
  await expectEstimate('Project cost₹10,00,000');

  await press('Forget');
  await press('Forget it');
  await waitFor(() => expect(screen.queryByText('Start from my last report')).toBeNull());
  expect(localStorage.getItem(keyOf('lastReport'))).toBeNull();
});

test('a new report starts with what an unsent request says', async () => {
  const values = {
    businessName: 'Mine',
    industry: 'Food',
    primaryOwnerGender: 'Female',
    loanSought: '4.5 lakh',
    cashCredit: '4,05,000',
  };
  store('draft.loan', { step: 3, submissionId: 'b', values });
  await openApp(WIZARD, { as: 'owner' });
  expect(await screen.findByLabelText('Business name')).toHaveValue('Mine');
  expect(screen.getByLabelText('Industry')).toHaveValue('Food');
  await fill({ Street: '5 Weavers Colony' });
  expect(JSON.parse(localStorage.getItem(keyOf('draft.report'))).value.values).toMatchObject({
    promoter: { name: 'Asha Kulkarni', gender: 'F' },
    finance: { termLoan: '45,000' },
  });
});

test('a new report starts with what the last request said of the business', async () => {
  await openApp('/asha-foods/dprreq-dash', { as: 'owner' });
  expect(await screen.findByLabelText('Business name')).toHaveValue('Asha Foods');
  expect(screen.getByLabelText('Town or city')).toHaveValue('Dharwad');
  expect(screen.getByLabelText('Number of employees (optional)')).toHaveValue('14');
});

describe('version 1', () => {
  // prettier-ignore
  const FULL = {
    business: { ...VALUES.business, numberOfEmployees: '8' },
    owner: { name: 'आशा', age: '38', gender: 'F', edQualifications: 'B.A.', phoneNumber: '9876543210', addressLine1: 'Lane 2', addressLine2: 'Ilkal', addressLine3: 'Karnataka', addressLine4: '587125' },
    projectCapex: { machinery: '10 lakh', installation: '50k' },
    projectOpex: { salaries: '9,000', purchases: '1,20,000' },
    loan: { type: 'Mudra', termAmount: '7 lakh', ownFundsAmount: '3.5 lakh', termInterestRate: '10.5%', repaymentTerm: '84', moratoriumPeriod: '3' },
    productSales: { name: 'Saree', unit: 'piece', salesPrice: '2400', purchasePrice: '1300', salesExpectedPerMonth: '90', currentSalesCapacity: '40', salesAtFullCapacity: '10', salesAtCapacityUnit: 'Day', capacityDaysPerMonth: '25' },
    reportValueInLakhs: 'true',
    ticked: { projectCapex: { machinery: true, installation: true }, projectOpex: { salaries: true, purchases: true } },
  };

  async function expectWhole() {
    await expectEstimate(/Project cost₹10,50,000Own funds₹3,50,000Term loan₹7,00,000/);
    await press('Next');
    await waitFor(() =>
      expect(JSON.parse(localStorage.getItem(keyOf('draft.report')))).toMatchObject({
        version: 3,
        value: {
          // prettier-ignore
          values: {
            business: { phone: '9876543210', street: '5 Weavers Colony', pincode: '587125', employees: '8', presentSales: '40' },
            promoter: { name: 'आशा', age: '38', gender: 'F', education: 'B.A.', street: 'Lane 2' },
            scheme: { loanType: 'Mudra' },
            assets: [{ head: 'machinery', rate: '10 lakh' }, { head: 'installation', rate: '50k' }],
            staff: [{ head: 'salaries', monthlyPay: '9,000' }],
            expenses: [{ head: 'purchases', amount: '1,20,000' }],
            products: [{ name: 'Saree', price: '2400', materialCost: '1300', monthlySales: '90', capacity: '10', capacityPer: 'Day', daysPerMonth: '25' }],
            finance: { termLoan: '7 lakh', ownFunds: '3.5 lakh', rate: '10.5%', months: '84', moratorium: '3', workingCapital: '0' },
            amountsInLakhs: 'true',
          },
        },
      }),
    );
  }

  test('of a draft opens whole, and its cost does not grow', async () => {
    await openAtStep(4, FULL, 1);
    await expectWhole();
  });

  test('of the last report does too', async () => {
    store('lastReport', { generatedAt: '2027-03-12T06:00:00Z', values: FULL });
    await openApp(WIZARD, { as: 'owner' });
    await press('Start from my last report');
    await expectWhole();
  });
});

describe('rows', () => {
  test('are typed, checked, kept in the draft, removed and put back', async () => {
    await openAtStep(3, { projectCapex: {}, ticked: {} });
    await press('Add an item');
    await press('Add an item');
    await fill({
      'Item, row 1': 'Shed',
      'Quantity, row 1': '400 sq ft',
      'Rate, ₹, row 1': '9,00',
      'Kind, row 1': 'Building or shed',
    });
    await press('Next');
    expect(await screen.findByText(/^Amount not clear/)).toBeVisible();
    await fill({ 'Rate, ₹, row 1': '900' });
    await expectEstimate('Project cost₹3,60,000');

    await user.click(screen.getByLabelText('Remove row 1'));
    await press('Put back the removed row');
    await reloadApp();
    expect(await screen.findByLabelText('Item, row 1')).toHaveValue('Shed');
    await press('Next');
    expect(await screen.findByText('Step 4 of 6')).toBeVisible();
  });

  test('are shown before a paste adds them, which waits for what is in doubt', async () => {
    await openAtStep(3);
    await press('Paste from a spreadsheet');
    await fill({ Rows: 'Loom\t2\t50,000\nWarper\t1\t9,00' });
    expect(await screen.findByText(/^Line 2: “9,00” is not a clear figure/)).toBeVisible();
    await fill({ Rows: 'Loom\t2\t50,000\nOffer\t\t10,000\nGST\t\t16,200' });
    expect(await screen.findByText('Check what this row is.')).toBeVisible();
    expect(screen.getByText('Add rows')).toBeDisabled();
    await fill({ 'What line 2 is': 'Discount or buy-back' });
    expect(screen.getByText('Total to add').parentElement).toHaveTextContent('₹1,06,200');
    await press('Add rows');
    await expectEstimate('Project cost₹11,06,200');
    await reloadApp();
    expect(await screen.findByLabelText('Rate, ₹, row 2')).toHaveValue('53,100');
  });

  test('give a grocer a profit statement, with working capital worked out or her own', async () => {
    await openAtStep(6);
    await press('Add goods that you resell');
    await fill({
      'Goods, row 1': 'Groceries',
      'Sales a month, ₹, row 1': '3.5 lakh',
      'Margin, %, row 1': '14%',
    });
    await expectEstimate('Project cost₹12,87,000');
    await user.click(screen.getByLabelText('Use my own figure'));
    await fill({ 'Use my own figure: amount': '2 lakh' });
    expect(await generate()).toHaveTextContent(
      /Cost of project₹12,00,000.*Sales42,00,000.*Materials and purchases36,12,000/,
    );
  });
});

test('the workbook has numbers, formulas with their results, and users’ text as text', async () => {
  const assets = [{ name: '=1+1', quantity: '2', rate: '500', kind: 'computers' }];
  await openAtStep(6, { details: { assets } });
  await generate();
  const file = await downloadBy('Download Excel workbook');
  const [{ name, cells, rows }] = (await readXlsx(new Uint8Array(await file.arrayBuffer()))).sheets;
  expect(name).toBe('Cost of project');
  const at = rows.findIndex(([label]) => label === '=1+1');
  expect(rows[at]).toEqual(['=1+1', 2, 500, 1000]);
  expect(cells.get(`${at},0`)?.formula).toBeUndefined();
  expect(cells.get(`${at},3`).formula).toBe(`B${at + 1}*C${at + 1}`);
  expect(cells.get('6,1')).toMatchObject({ formula: 'D15', value: 10_01_000 });
  expect(cells.get('14,3').formula).toBe('B5+B6');
});

test('the workbook is in lakhs when the report is, with whole rates and well-formed names', async () => {
  const name = `${'Long '.repeat(18)}name`;
  const assets = [{ name: `${name}\uffff`, quantity: '2', rate: '62,500.50', kind: 'computers' }];
  await openAtStep(6, { details: { assets }, reportValueInLakhs: 'true' });
  await generate();
  const bytes = new Uint8Array(await (await downloadBy('Download Excel workbook')).arrayBuffer());
  const [{ cells, rows }] = (await readXlsx(bytes, { readStyles: true })).sheets;
  const at = rows.findIndex(([label]) => label === name);
  expect(rows[at]).toEqual([name, 2, 62_500.5, 1.25001]);
  expect(cells.get(`${at},0`).style.alignment.wrapText).toBe(true);
  expect(cells.get(`${at},2`).style.numFmt).toContain('0.00');
  expect(cells.get(`${at},3`).formula).toBe(`B${at + 1}*C${at + 1}/100000`);
});

test('applying asks before it replaces a request’s draft', async () => {
  store('draft.loan', { step: 1, submissionId: 'b', values: { businessName: 'Mine' } });
  await openAtStep(6);
  await generate();
  await press('Apply for a loan with this report');
  expect(await screen.findByText('Replace your loan draft?')).toBeVisible();
  await press('Cancel');
  expect(localStorage.getItem(keyOf('draft.loan'))).toContain('Mine');
});

test('applying leaves alone what another tab has typed since', async () => {
  await openAtStep(6);
  await generate();
  store(
    'draft.report',
    { step: 0, submissionId: 'a', values: { ...VALUES, owner: { name: 'Newer' } } },
    2,
  );
  await press('Apply for a loan with this report');
  await expectAddress('/kaveri-looms/create-loanreq');
  expect(localStorage.getItem(keyOf('draft.report'))).toContain('Newer');
});

test('Print prints the report, not the page around it', async () => {
  await openAtStep(6);
  await generate();
  await standardReport();
  const { contentWindow } = screen.getByTitle('Project report', { selector: 'iframe' });
  const printReport = vi.spyOn(contentWindow, 'print').mockReturnValue();
  await press('Print');
  expect(printReport).toHaveBeenCalledOnce();
});

test('a PDF that is too large to attach says so, and still downloads', async () => {
  const refusal = 'This PDF is 5.1 MB. The limit for attaching it to a request is 5 MB.';
  fullPdf.mockResolvedValueOnce(new Blob([new Uint8Array(5_000_001)]));
  await openAtStep(6);
  await generate();
  await press('Apply for a loan with this report');
  expect(await screen.findByText(refusal)).toBeVisible();
  expect(calls('GET /document').filter(({ query }) => query.getUploadSignedUrl)).toEqual([]);
  expect((await downloadBy('Download DPR')).size).toBe(5_000_001);
});
