import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { fill, openApp, press, reloadApp, user } from '../../support/app';
import { calls, failWith, intercept } from '../../support/backend';
import { fillStep } from '../requests/requestSteps';

// jsdom cannot draw a page, so real PDFs are the browser tests' job. This one is just too large.
vi.mock('@/features/projectReport/pdf/reportPdf', () => ({
  reportPdf: async () => new Blob([new Uint8Array(5_000_001)]),
}));

const WIZARD = '/kaveri-looms/dprreq-dash';
const keyOf = (name) => `bizsetu:owner%40example.com:${name}:kaveri-looms`;

/** The form as version 1 of both the draft and the last report holds it. */
// prettier-ignore
const VALUES = {
  business: {
    name: 'Kaveri Looms', nature: 'Sarees', industry: 'Trading', entityType: 'LLP', yearsInBusiness: '2', phoneNumber: '9876543210',
    addressLine1: '5 Weavers Colony', addressLine2: 'Ilkal', addressLine3: 'Karnataka', addressLine4: '587125',
  },
  owner: { name: 'Asha', phoneNumber: '9876543210' },
  projectCapex: { machinery: '10 lakh' },
  ticked: { projectCapex: { machinery: true } },
};

const store = (name, value) =>
  localStorage.setItem(keyOf(name), JSON.stringify({ version: 1, value }));

async function openAtStep(step, changes = {}) {
  store('draft.report', { step: step - 1, submissionId: 'a', values: { ...VALUES, ...changes } });
  await openApp(WIZARD, { as: 'owner' });
  await screen.findByText(`Step ${step} of 6`);
}

async function generate() {
  await press('Generate report');
  const frame = await screen.findByTitle('Project report', { selector: 'iframe' });
  return new DOMParser().parseFromString(frame.srcdoc, 'text/html');
}

const expectEstimate = (pattern) =>
  waitFor(() =>
    expect(screen.getByText('Your estimate').closest('section')).toHaveTextContent(pattern),
  );

test('six steps send only what was filled in, as numbers, and show the report', async () => {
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
  await fillStep({ 'Loan amount (optional)': '7 lakh', 'Interest rate (optional)': '10.5 % p.a.' });
  await fill({
    'Selling price (optional)': '900',
    'Expected sales (optional)': '१२०',
    'Show report values in': 'Lakhs',
  });
  const report = await generate();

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
    loan: { termAmount: 700000, termInterestRate: 10.5 },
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

test('the estimate follows the typing, and usual terms fill only what is empty', async () => {
  await openAtStep(5, { productSales: { salesPrice: '100', salesExpectedPerMonth: '300' } });
  await fill({ 'Loan amount (optional)': '6 lakh', 'Interest rate (optional)': '12' });
  await expectEstimate(/Funding gap₹3,00,000Monthly instalment₹16,000.*₹3,00,000 of the cost/);

  await fill({ 'Loan amount (optional)': '' });
  await press('Fill the rest with usual terms');
  expect(screen.getByLabelText('Loan amount (optional)')).toHaveValue('9,00,000');
  expect(screen.getByLabelText('Interest rate (optional)')).toHaveValue('12');
  expect(screen.getByLabelText('Moratorium (optional)')).toHaveValue('6');
  await expectEstimate(/Funding gapNone.*Average DSCR1\.\d\d.*more than 3 times your own funds/);
});

test.each([
  ['a refusal', failWith(500, { error: 'Try later' }), 'Try later'],
  ['an answer that is no report', failWith(200, {}), 'Fetched data is not in the expected'],
])('%s is explained, and the form stays for another try', async (_, answer, message) => {
  intercept('PUT /generate-dpr', answer, { once: true });
  await openAtStep(6);
  await press('Generate report');
  expect(
    await screen.findByText(new RegExp(`^Making the report failed: ${message}`)),
  ).toBeVisible();
  expect((await generate()).body.textContent).toContain('left out, because they need a selling');
});

test('another service’s HTML keeps its styles and loses whatever could run', async () => {
  const page =
    '<head><style>h1 { color: teal }</style><meta http-equiv="refresh" content="0;/x"></head><h1 onclick="go()">Report</h1><script>go()</script><iframe src="/"></iframe>';
  intercept('PUT /generate-dpr', () => Response.json(page));
  await openAtStep(6);
  const report = await generate();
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
  const values = { businessName: 'Mine', industry: 'Food', primaryOwnerGender: 'Female' };
  store('draft.loan', { step: 3, submissionId: 'b', values });
  await openApp(WIZARD, { as: 'owner' });
  expect(await screen.findByLabelText('Business name')).toHaveValue('Mine');
  expect(screen.getByLabelText('Industry')).toHaveValue('Food');
  await fill({ Street: '5 Weavers Colony' });
  expect(JSON.parse(localStorage.getItem(keyOf('draft.report'))).value.values.owner.gender).toBe(
    'F',
  );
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

test('Print prints the report, not the page around it', async () => {
  await openAtStep(6);
  await generate();
  const { contentWindow } = screen.getByTitle('Project report', { selector: 'iframe' });
  const printReport = vi.spyOn(contentWindow, 'print').mockReturnValue();
  await press('Print');
  expect(printReport).toHaveBeenCalledOnce();
});

test('a PDF that is too large to attach says so, and still downloads', async () => {
  const refusal = 'This PDF is 5.1 MB. The limit for attaching it to a request is 5 MB.';
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:report');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await openAtStep(6);
  await generate();
  await press('Apply for a loan with this report');
  expect(await screen.findByText(refusal)).toBeVisible();
  expect(calls('GET /document')).toEqual([]);

  await press('Download DPR');
  const notice = await screen.findByText('Downloaded Kaveri Looms project report.pdf');
  expect(saved.mock.calls[0][0].size).toBe(5_000_001);
  expect(notice.closest('[role=alert]')).toHaveTextContent(refusal);
  expect(screen.queryByText('Apply for a loan with this report')).toBeNull();
});
