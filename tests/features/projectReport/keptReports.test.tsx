import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { column, dialogCloses, fill, openApp, press, reloadApp, user } from '../../support/app';
import { calls, failWith, findStored, intercept, loseAnswer } from '../../support/backend';
import {
  downloadBy,
  expectEstimate,
  fullReportOnScreen,
  generate,
  keyOf,
  openAtStep,
  store,
  VALUES,
} from './reportPage';

const planFile = (content, name = 'plan.json') =>
  new File([typeof content === 'string' ? content : JSON.stringify(content)], name, {
    type: 'application/json',
  });
const HEAD = { format: 'bizsetu-plan', version: 1 };
const openFile = async (file) =>
  user.upload(await screen.findByLabelText('Open a plan file'), file);

describe('a plan file', () => {
  test('opens with its totals ticked, and with any edit made to it', async () => {
    await openAtStep(3);
    const text = await (await downloadBy('Save plan file')).text();
    const saved = JSON.parse(text);
    expect(saved).toMatchObject({
      ...HEAD,
      version: 2,
      assets: [{ kind: 'machinery', quantity: 1, rate: 10_00_000 }],
    });

    expect(saved.wizard).toBeUndefined();

    localStorage.removeItem(keyOf('draft.report'));
    await reloadApp();
    await openFile(planFile(`\ufeff${text}`));
    await expectEstimate('Project cost₹10,00,000');
    await user.click(screen.getByLabelText('Step 3: One-time expenses'));
    expect(await screen.findByLabelText('Machinery and equipment: amount')).toHaveValue(
      '10,00,000',
    );

    saved.assets[0].rate = 7_00_000;
    await openFile(planFile(saved));
    await expectEstimate('Project cost₹7,00,000');
  });

  test('with nothing but its format leaves the wizard to ask, after asking about the draft', async () => {
    await openAtStep(3);
    await openFile(
      planFile({
        ...HEAD,
        business: { name: 'Bare', nature: null },
        wizard: { details: { assets: [null] } },
      }),
    );
    await press('Replace', within(await screen.findByRole('dialog')));
    expect(await screen.findByLabelText('Business name')).toHaveValue('Bare');
    await press('Next');
    expect(await screen.findByText('Nature of business is required')).toBeVisible();
  });

  test('is not saved while a field is unclear, which would be lost', async () => {
    await openAtStep(1, { loan: { termAmount: '5,00,0' } });
    await press('Save plan file');
    expect(await screen.findByText(/^Correct or clear the marked field first/)).toBeVisible();
    expect(await screen.findByText(/^Amount not clear/)).toBeVisible();
  });

  test('that cannot be used names the cause, and leaves the draft alone', async () => {
    await openAtStep(3);
    const draft = localStorage.getItem(keyOf('draft.report'));
    for (const [content, cause] of [
      ['', 'plan.json is empty'],
      ['%PDF-1.4', 'is not JSON'],
      [[HEAD], 'is not a plan file'],
      [{ ...HEAD, version: 3 }, 'from a newer release (version 3)'],
      [{ ...HEAD, note: 'x'.repeat(5_000_000) }, 'The limit is 5 MB'],
      [{ ...HEAD, staff: Array(201).fill({}) }, 'staff has more than 200 rows'],
      [{ ...HEAD, assets: [{ rate: '5 lakh' }] }, 'assets[0].rate must be a JSON number'],
      [{ ...HEAD, assets: [{ kind: 'boat' }] }, 'assets[0].kind must be one of: land,'],
      [
        { ...HEAD, finance: { months: 361, termLoan: -1 } },
        'termLoan is below 0. finance.months is above 360',
      ],
    ]) {
      await openFile(planFile(content));
      expect(await screen.findByText(cause, { exact: false })).toBeVisible();
    }
    expect(localStorage.getItem(keyOf('draft.report'))).toBe(draft);
  });
});

describe('a saved report', () => {
  const DEMO_REPORT = 'Millet flaking line';
  const titles = () =>
    findStored('document', {})
      .filter(({ name }) => name.startsWith('project-report-'))
      .map(({ title }) => title)
      .filter((title) => title !== DEMO_REPORT)
      .sort();

  async function saveAs(name, button = 'Save') {
    await fill({ Name: name });
    await press(button, within(screen.getByRole('dialog')));
  }

  async function saveOne(name = 'Looms, 2027') {
    await openAtStep(6, { loan: { termAmount: '9 lakh' } });
    await generate();
    await press('Save report');
    await saveAs(name);
  }

  test('opens on another device, and is copied, replaced and deleted', async () => {
    await saveOne();
    await dialogCloses();
    localStorage.removeItem(keyOf('draft.report'));
    await reloadApp();
    await user.click(await screen.findByLabelText('Copy Looms, 2027'));
    await saveAs('Second try');
    await dialogCloses();
    await user.click(await screen.findByLabelText('Open Second try'));
    expect(await fullReportOnScreen()).toHaveTextContent('Term loan₹9,00,000');
    expect(calls('PUT /generate-dpr')).toHaveLength(1);

    await press('Save report');
    await saveAs('second TRY', 'Replace');
    await dialogCloses();
    await press('Edit details');
    await user.click(await screen.findByLabelText('Delete Looms, 2027'));
    await press('Delete', within(await screen.findByRole('dialog')));
    await waitFor(() => expect(titles()).toEqual(['second TRY', 'second TRY']));
  });

  test('whose PDF fails says which half is safe, and is finished without a duplicate', async () => {
    intercept('POST /document', async ({ request }) => {
      const { name } = await request.clone().json();
      if (name.endsWith('.pdf') && calls('POST /document').length < 3)
        return failWith(400, { error: 'No room' })();
    });
    await saveOne();
    expect(
      await screen.findByText('Your plan is saved, but its PDF is not. No room'),
    ).toBeVisible();
    await press('Save', within(screen.getByRole('dialog')));
    await dialogCloses();
    expect(titles()).toEqual(['Looms, 2027', 'Looms, 2027']);
  });

  test('is not offered for replacing by another business’s', async () => {
    await saveOne();
    await dialogCloses();
    await press('Edit details');
    await user.click(screen.getByLabelText('Step 1: Business'));
    await fill({ 'Business name': 'A new bakery' });
    await user.click(screen.getByLabelText('Step 6: Sales and capacity'));
    await generate();
    await press('Save report');
    expect(screen.getByLabelText('Name')).toHaveValue('A new bakery');
  });

  test('is offered its own name after an edit and a reload, and never another’s', async () => {
    await saveOne('Kaveri Looms');
    await dialogCloses();
    await press('Save report');
    await saveAs('Second try');
    await dialogCloses();
    await press('Edit details');
    await fill({ 'Present sales (optional)': '5' });
    await reloadApp();
    await generate();
    await press('Save report');
    expect(screen.getByLabelText('Name')).toHaveValue('Second try');

    localStorage.removeItem(keyOf('reportName'));
    await reloadApp();
    await screen.findByLabelText('Open Second try');
    await generate();
    await press('Save report');
    expect(screen.getByLabelText('Name')).toHaveValue('Kaveri Looms 2');
  });

  test('that was replaced and only half deleted is not listed, and is cleared', async () => {
    await saveOne();
    await dialogCloses();
    intercept('DELETE /document/:id', () =>
      calls('DELETE').length === 2 ? failWith(400, {})() : undefined,
    );
    await press('Save report');
    await saveAs('Looms, 2027', 'Replace');
    await dialogCloses();
    expect(titles()).toHaveLength(3);
    await press('Edit details');
    await waitFor(() => expect(titles()).toHaveLength(2));
    expect(screen.getAllByLabelText('Open Looms, 2027')).toHaveLength(1);
    expect(screen.queryByText(/^Its PDF was not saved/)).toBeNull();
  });

  test('whose answer is lost is not saved twice', async () => {
    loseAnswer('POST /document');
    await saveOne();
    await screen.findByText(/^Saving the report failed/);
    await press('Save', within(screen.getByRole('dialog')));
    await dialogCloses();
    expect(titles()).toEqual(['Looms, 2027', 'Looms, 2027']);
  });

  test('is prepared by a partner’s admin for the owner, and hidden from her staff', async () => {
    const key = 'bizsetu:partner%40example.com:draft.report:asha-foods';
    localStorage.setItem(
      key,
      JSON.stringify({ version: 2, value: { step: 5, submissionId: 'a', values: VALUES } }),
    );
    await openApp('/asha-foods/dprreq-dash', { as: 'partner' });
    await generate();
    expect(screen.queryByText('Apply for a loan with this report')).toBeNull();
    await press('Standard report');
    expect(screen.getByText(/^Only the business’s own members can ask/)).toBeVisible();
    expect(calls('PUT /generate-dpr')).toEqual([]);
    await press('Save report');
    await saveAs('By your partner');
    await dialogCloses();

    await openApp('/asha-foods/dprreq-dash', { as: 'owner' });
    expect(await screen.findByLabelText('Open By your partner')).toBeVisible();
    await openApp('/asha-foods/document-dash', { as: 'staff' });
    await waitFor(() => expect(column('title').length).toBeGreaterThan(0));
    expect(column('title')).not.toContain('By your partner');
  });

  test('is picked in the loan wizard, which takes its figures and a copy of its PDF', async () => {
    await saveOne();
    await dialogCloses();
    // prettier-ignore
    const values = { loanType: 'Other', businessName: 'Kaveri Looms', primaryOwnerName: 'Asha', primaryOwnerGender: 'Female', primaryOwnerAddress: 'Ilkal', numberOfStaffs: '2', land: true, landPurchaseCost: '5' };
    store('draft.loan', { step: 3, submissionId: 'b', values });
    await openApp('/kaveri-looms/create-loanreq');
    await press('Use a saved report');
    await press('Attach');
    await screen.findByText('Kaveri Looms project report.pdf');
    await press('Submit');
    await screen.findByText('Loan requested');
    const { description, details } = calls('POST /workorder')[0].body;
    expect(description).toContain('for ₹9,00,000 towards a project costing ₹10,00,000');
    expect(details.loanRequestDetails).toMatchObject({
      land: false,
      dpr: expect.stringMatching(/report\.pdf$/),
    });
  });
});
