import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { fromPayload } from '@/domain/projectReport/payload';
import { calculateProject } from '@/domain/projectReport/project';
import { toRequest } from '@/widgets/report/toRequest';
import { expectAddress, fill, openApp, press, user } from '../../support/app';
import { as, calls, findStored, loseAnswer, resetBackend } from '../../support/backend';
import { passTime } from '../../support/clock';
import { dialogNamed } from '../../support/work';

const keyOf = (ouid, kind = 'loan') => `bizsetu:owner%40example.com:draft.${kind}:${ouid}`;
const KEY = keyOf('kaveri-looms');
const WIZARD = '/kaveri-looms/create-loanreq';

// prettier-ignore
const VALUES = {
  businessName: 'Kaveri Looms', loanType: 'Mudra', natureofBusiness: 'Sarees', industry: 'Trading',
  entityType: 'LLP', yearsInBusiness: '2', address: 'Ilkal', pincode: '587125', phoneNumber: '9876543210',
  primaryOwnerName: 'Asha', primaryOwnerGender: 'Female', primaryOwnerAddress: 'Ilkal',
  primaryOwnerPhone: '9876543210', numberOfStaffs: '2', capital: true, workingCapitalCost: '2 lakh',
};

function storeDraft(step, values, key = KEY) {
  const value = { step: step - 1, submissionId: '0b0f8c0e-6f4e-4c53-9a55-0d5d1c2a7e11', values };
  localStorage.setItem(key, JSON.stringify({ version: 1, value }));
}

const storedCosts = () =>
  findStored('workOrder', { clientOrg: 'kaveri-looms' }).map(
    ({ details }) => details.loanRequestDetails.totalCost,
  );

async function changeCostAndSubmit(cost) {
  await user.click(screen.getByLabelText('Edit project cost'));
  await fill({ 'Working capital: amount': cost });
  await press('Next');
  await screen.findByText('Step 4 of 4');
  await press('Submit');
}

describe.each([false, true])('a loan that had arrived (minimal mode: %s)', (minimal) => {
  test('is not reported as the corrected one, which can be sent as a new request', async () => {
    resetBackend({ minimal });
    storeDraft(4, VALUES);
    await openApp(WIZARD, { as: 'owner' });
    loseAnswer('POST /workorder');
    await press('Submit');
    await screen.findAllByText(/cannot be reached/);
    passTime(3_000);
    await changeCostAndSubmit('20 lakh');

    const dialog = await dialogNamed('Your first try had arrived');
    expect(dialog.getByRole('listitem')).toHaveTextContent('a project costing ₹2,00,000');
    expect(storedCosts()).toEqual([200_000]);
    await press('Send this as a new one');
    await screen.findByText(/for a project of ₹20,00,000/);
    expect(storedCosts()).toEqual([2_000_000, 200_000]);
  });

  test('from another tab is recognised', async () => {
    resetBackend({ minimal });
    for (const submit of [
      () => press('Submit'),
      () => changeCostAndSubmit('20 lakh').then(() => press('Keep only the first')),
    ]) {
      storeDraft(4, VALUES);
      await openApp(WIZARD, { as: 'owner' });
      await screen.findByText('Step 4 of 4');
      await submit();
      await screen.findByText(/for a project of ₹2,00,000/);
    }
    expect(storedCosts()).toEqual([200_000]);
  });
});

describe('a draft in two tabs', () => {
  const storedValues = () => JSON.parse(localStorage.getItem(KEY)).value.values;

  test('keeps the other tab’s typing when a letter is typed in a tab that slept', async () => {
    storeDraft(1, VALUES);
    await openApp(WIZARD, { as: 'owner' });
    const name = await screen.findByLabelText('Business name');
    storeDraft(2, { ...VALUES, address: 'Hubballi', primaryOwnerName: 'Meena' });
    await user.type(name, '!');
    expect(storedValues()).toMatchObject({
      businessName: 'Kaveri Looms!',
      address: 'Hubballi',
      primaryOwnerName: 'Meena',
    });
    expect(screen.getByLabelText('Business address')).toHaveValue('Hubballi');
  });

  test('shows what the other tab types', async () => {
    await openApp(WIZARD, { as: 'owner' });
    await fill({ 'Business name': 'K' });
    storeDraft(1, VALUES);
    dispatchEvent(new StorageEvent('storage', { key: KEY }));
    await waitFor(() => expect(screen.getByLabelText('Business name')).toHaveValue('Kaveri Looms'));
  });
});

test('a loan larger than its project gets a message at the field', async () => {
  storeDraft(3, VALUES);
  await openApp(WIZARD, { as: 'owner' });
  await fill({ 'Loan you need (optional)': '50 lakh' });
  await press('Next');
  await screen.findByText('The loan cannot be more than the total project cost');
  expect(screen.getByLabelText('Loan you need (optional)')).toHaveFocus();
});

test('a report’s loan is its term loan and its cash credit, with both named', async () => {
  const report = {
    projectCapex: { machinery: 50_000, workingCapital: 450_000 },
    loan: { termAmount: 45_000, ownFundsAmount: 50_000 },
  };
  storeDraft(4, { ...VALUES, ...toRequest(calculateProject(fromPayload(report))) });
  await openApp(WIZARD, { as: 'owner' });
  await press('Submit');
  await screen.findByText('Loan requested');
  expect(calls('POST /workorder')[0].body.description).toBe(
    'Loan request from Kaveri Looms for ₹4,50,000 (term loan ₹45,000 and cash credit ₹4,05,000) towards a project costing ₹5,00,000',
  );
});

test('one owner’s gender and address are not carried over to another', async () => {
  storeDraft(
    2,
    toRequest(
      calculateProject({ business: { name: 'Asha Foods' }, promoter: { name: 'Ravi Kumar' } }),
    ),
    keyOf('asha-foods'),
  );
  await openApp('/asha-foods/create-loanreq', { as: 'owner' });
  expect(await screen.findByLabelText('Number of staff')).toHaveValue('14');
  expect(screen.getByLabelText('Gender')).toHaveValue('');
  expect(screen.getByLabelText('Owner’s address')).toHaveValue('');
});

test('an investment request goes to the partner that the business has now', async () => {
  const file = (
    await as(
      'owner',
      'kaveri-looms',
    )('GET /document?getUploadSignedUrl=true&file=a.pdf&contentType=application/pdf')
  ).body.uploadURL.split('?')[0];
  storeDraft(4, { ...VALUES, dpr: file, pitchVideo: file }, keyOf('kaveri-looms', 'investment'));
  await openApp('/kaveri-looms/create-investreq', { as: 'owner' });
  await screen.findByText('Step 4 of 4');
  await as('root', 'ibc')('POST /orgunit/kaveri-looms?updateOuChainWith=konkan-advisors', {});
  await press('Submit');
  await screen.findByText('Investment requested');
  expect(calls('POST /workorder')[0].body.targetOrg).toBe('konkan-advisors');
});

test('a rejected request can be copied, with its file', async () => {
  await openApp('/asha-foods/loanreq-dash', { as: 'owner' });
  await user.click(await screen.findByText('Rejected'));
  await press('Apply again with these details');
  await expectAddress('/asha-foods/create-loanreq');
  await user.click(await screen.findByLabelText('Step 4: Report and review'));
  expect(await screen.findByText('Asha Foods project report.pdf')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Project cost' })).toHaveTextContent('₹27,00,000');
  expect(screen.getByText(/can be changed later/)).toBeVisible();
});
