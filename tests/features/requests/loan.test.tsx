import { PDF } from '@libpdf/core';
import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test, vi } from 'vitest';
import { keyOfAddress } from '@/resources/document/storageKey';
import { SIGN_IN } from '@/sandbox/cognito/tokens';
import { fill, openApp, PASSWORD, press, reloadApp, user } from '../../support/app';
import { as, calls, failWith, holdBack, intercept, world } from '../../support/backend';
import { showMenus } from '../../support/menus';
import { addCost, BUSINESS, fillStep, OWNER } from './requestSteps';

const WIZARD = '/kaveri-looms/loanreq-dash';
const DRAFT_KEY = 'bizsetu:owner%40example.com:draft.loan:kaveri-looms';

/** A draft in format version 1, which every later release has to open. */
const DRAFT = {
  version: 1,
  value: {
    step: 3,
    submissionId: '0b0f8c0e-6f4e-4c53-9a55-0d5d1c2a7e11',
    // prettier-ignore
    values: {
      businessName: 'Kaveri Looms', loanType: 'Mudra', natureofBusiness: 'Sarees', industry: 'Trading',
      entityType: 'LLP', yearsInBusiness: '2', address: 'Ilkal', pincode: '587125', phoneNumber: '9876543210',
      primaryOwnerName: 'Asha', primaryOwnerGender: 'Female', primaryOwnerAddress: 'Ilkal',
      primaryOwnerPhone: '9876543210', numberOfStaffs: '2', capital: true, workingCapitalCost: '2 lakh',
    },
  },
};

async function openAtStep(step, changes = {}) {
  const values = { ...DRAFT.value.values, ...changes };
  const value = { ...DRAFT.value, step: step - 1, values };
  localStorage.setItem(DRAFT_KEY, JSON.stringify({ ...DRAFT, value }));
  await openApp(WIZARD, { as: 'owner' });
  await screen.findByText(`Step ${step} of 4`);
}

const sentDetails = () => calls('POST /workorder').at(-1).body.details.loanRequestDetails;

test('what the owner types is reviewed, sent clean, and listed as under review', async () => {
  await openApp(WIZARD, { as: 'owner' });
  await fillStep({ ...BUSINESS, 'Loan type': 'PMEGP' });
  await fillStep(OWNER);
  await addCost('Machinery and equipment', '5 lakh');
  expect(screen.getByText('₹5,00,000 · 5 lakh')).toBeVisible();
  await addCost('Working capital', 'Rs. 1,25,000.50/-');
  await press('Next');

  const review = await screen.findByRole('region', { name: 'Project cost' });
  expect(review).toHaveTextContent('Total project cost₹6,25,000.50');
  expect(calls('POST /workorder')).toEqual([]);
  await press('Submit');
  expect(await screen.findByText('Loan requested')).toBeVisible();

  const [{ body, headers }] = calls('POST /workorder');
  expect(headers['x-ouid']).toBe('kaveri-looms');
  expect(Math.round((Date.parse(body.deadline) - Date.now()) / 86_400_000)).toBe(7);
  expect(body).toEqual({
    type: 'RequestLoanWorkorder',
    description: 'Loan request from Kaveri Looms for a project costing ₹6,25,000.50',
    targetOrg: 'ibc',
    clientOrg: 'kaveri-looms',
    requestId: expect.stringMatching(/^[\da-f-]{36}$/),
    deadline: expect.stringMatching(/Z$/),
    details: {
      orgType: 'biz',
      // prettier-ignore
      loanRequestDetails: {
        businessName: 'Kaveri Looms', loanType: 'PMEGS', natureofBusiness: 'Handwoven sarees',
        industry: 'Manufacturing', entityType: 'Company', address: '5 Weavers Colony, Ilkal',
        pincode: '587125', phoneNumber: '9876543210', yearsInBusiness: '6+', numberOfStaffs: 8,
        websiteAddress: '', primaryOwnerName: 'आशा कुलकर्णी', primaryOwnerGender: 'Female',
        primaryOwnerAddress: '6 Temple Street', primaryOwnerPhone: '8023456789',
        land: false, building: false, machinary: true, computers: false, capital: true, other: false,
        landPurchaseCost: 0, buildingPurchaseCost: 0, machinaryPurchaseCost: 500000,
        computerPurchaseCost: 0, workingCapitalCost: 125000.5, otherInitialCost: 0,
        totalCost: 625000.5, dpr: '',
      },
    },
  });

  await press('See my requests');
  expect(await screen.findByRole('list', { name: 'Loan requests' })).toHaveTextContent(
    /₹6,25,000.50.*PMEGP.*Under review/,
  );
  expect(localStorage.getItem(DRAFT_KEY)).toBeNull();
});

describe('checking', () => {
  test('a bad phone or PIN code stops the step, with focus on the first', async () => {
    await openAtStep(1);
    await fillStep({ 'Business phone': '98765', 'PIN code': '056001' });
    expect(await screen.findByText('Phone number not valid')).toBeVisible();
    expect(screen.getByText('PIN code must be 6 digits, not starting with 0')).toBeVisible();
    expect(screen.getByLabelText('Business phone')).toHaveFocus();
  });

  test('the total follows the ticked costs, and at least one needs a clear amount', async () => {
    await openAtStep(3);
    await addCost('Land', '1.5 Cr');
    expect(screen.getByText('₹1,52,00,000')).toBeVisible();
    await user.click(screen.getByLabelText('Land'));
    await user.click(screen.getByLabelText('Working capital'));
    expect(screen.getByText('₹0')).toBeVisible();

    await press('Next');
    expect(await screen.findByText('Tick at least one cost')).toBeVisible();
    await addCost('Land', '');
    await press('Next');
    expect(await screen.findByText('Enter the amount, or untick this cost')).toBeVisible();
    await fill({ 'Land: amount': '5,00,00' });
    expect(await screen.findByText(/Amount not clear/)).toBeVisible();
  });

  test('Submit goes back to an earlier step that is at fault', async () => {
    await openAtStep(4, { primaryOwnerPhone: '12' });
    await press('Submit');
    expect(await screen.findByText('Phone number not valid')).toBeVisible();
    expect(screen.getByText('Step 2 of 4')).toBeVisible();
    expect(calls('POST /workorder')).toEqual([]);
  });
});

describe('the draft', () => {
  test('survives a reload with its step, and belongs to one user in one unit', async () => {
    await openAtStep(1);
    await press('Next');
    await fill({ 'Owner’s name': 'Half typ' });
    await reloadApp();
    expect(await screen.findByLabelText('Owner’s name')).toHaveValue('Half typ');

    await openApp('/asha-foods/create-loanreq');
    expect(await screen.findByLabelText('Business name')).toHaveValue('Asha Foods');
    await openApp(WIZARD, { as: 'lakshmi' });
    expect(await screen.findByLabelText('Business name')).toHaveValue('');
  });

  test('can be discarded', async () => {
    await openAtStep(2);
    await press('Discard');
    await press('Discard', within(await screen.findByRole('dialog')));
    expect(await screen.findByLabelText('Business name')).toHaveValue('');
    expect(localStorage.getItem(DRAFT_KEY)).toBeNull();
  });

  test.each(['{not json', '{"version":1,"value":{"step":"x"}}', 'null'])(
    'that reads %s is ignored',
    async (stored) => {
      localStorage.setItem(DRAFT_KEY, stored);
      await openApp(WIZARD, { as: 'owner' });
      expect(await screen.findByLabelText('Business name')).toHaveValue('');
    },
  );

  test('that cannot be stored is said to be unsaved, and leaving asks first', async () => {
    showMenus();
    await openAtStep(1);
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await fill({ 'Business name': 'No room' });
    expect(await screen.findByText(/cannot save a draft/)).toBeVisible();
    await press('Notifications');
    await press('Stay');
    expect(screen.getByLabelText('Business name')).toHaveValue('No room');
  });

  test('outlives a revoked sign-in, and is not sent by itself', async () => {
    await openAtStep(4);
    world.db.find(SIGN_IN).forEach(({ token }) => world.db.remove(SIGN_IN, token));
    intercept('POST /workorder', failWith(401, { message: 'Unauthorized' }), { once: true });
    await press('Submit');
    await fill({ Password: PASSWORD });
    await press('Login');
    expect(await screen.findByText('Step 4 of 4')).toBeVisible();
    expect(screen.getByRole('region', { name: 'Project cost' })).toHaveTextContent('₹2,00,000');
    expect(calls('POST /workorder')).toHaveLength(1);
  });
});

test('a failed submit keeps everything, and the retry is the same request', async () => {
  await openAtStep(4);
  intercept('POST /workorder', failWith(200, '{"error":"Queue is full"}'), { once: true });
  await press('Submit');
  expect(await screen.findByText('Loan request failed: Queue is full')).toBeVisible();

  await reloadApp();
  await press('Submit');
  await screen.findByText('All steps completed');
  expect(calls('POST /workorder').map(({ body }) => body.requestId)).toEqual([
    DRAFT.value.submissionId,
    DRAFT.value.submissionId,
  ]);
  await press('Reset');
  expect(await screen.findByLabelText('Business name')).toHaveValue('');
});

describe('the report', () => {
  const attach = (content, name = 'plan.pdf') =>
    user.upload(screen.getByLabelText('Project report'), new File([content], name));

  test('holds Submit while it uploads, and is sent without its signature', async () => {
    await openAtStep(4);
    const release = holdBack('PUT /_sandbox/files/*');
    await attach('%PDF', 'योजना a+b.plan');
    expect(await screen.findByRole('progressbar', { name: /Uploading योजना/ })).toBeVisible();
    await waitFor(() => expect(screen.getByText('Submit')).toBeDisabled());
    release();

    await screen.findByLabelText('Delete project report');
    await press('Submit');
    await screen.findByText('All steps completed');
    expect(decodeURIComponent(sentDetails().dpr)).toMatch(/^http[^?]+--योजना a\+b\.plan$/);
    const [{ headers }] = calls('PUT /_sandbox/files');
    expect(headers['content-type']).toBe('application/octet-stream');
    expect(headers.authorization).toBeUndefined();
  });

  test('is sent unlocked, and waits for its password', async () => {
    const pdf = PDF.create();
    pdf.addPage();
    pdf.setProtection({ userPassword: 'ASHA0101' });
    await openAtStep(4);
    await attach(await pdf.save());
    await press('Cancel', within(await screen.findByRole('dialog')));
    expect(await screen.findByText(/“plan.pdf” needs its password/)).toBeVisible();
    expect(calls('PUT /_sandbox/files')).toEqual([]);

    await press('Retry');
    await fill({ Password: 'ASHA0101' });
    await press('Unlock and send');
    await screen.findByLabelText('Delete project report');
    await press('Submit');
    await screen.findByText('All steps completed');
    const file = encodeURIComponent(keyOfAddress(sentDetails().dpr));
    const owner = as('owner', 'kaveri-looms');
    const { getURL } = (await owner(`GET /document?getDownloadSignedUrl=true&file=${file}`)).body;
    const sent = await PDF.load(new Uint8Array(await (await fetch(getURL)).arrayBuffer()));
    expect(sent.isEncrypted).toBe(false);
  });

  test('can be retried after a failure, and deleted', async () => {
    await openAtStep(4);
    intercept('PUT /_sandbox/files/*', failWith(500, {}), { once: true });
    await attach('%PDF');
    await press('Retry');
    await user.click(await screen.findByLabelText('Delete project report'));
    await press('Submit');
    await screen.findByText('All steps completed');
    expect(sentDetails().dpr).toBe('');
  });

  test.each([
    [5_000_001, 'plan.pdf is 5.1 MB. The limit is 5 MB.'],
    [0, 'plan.pdf is empty.'],
  ])('of %d bytes is refused before any call', async (size, message) => {
    await openAtStep(4);
    await attach(new Uint8Array(size));
    expect(await screen.findByText(message)).toBeVisible();
    expect(calls('GET /document').filter(({ query }) => query.file)).toEqual([]);
  });
});

test('each request shows its state, and one with none is under review', async () => {
  const states = [
    { status: 'CLOSED', chosenAction: 'APPROVED' },
    { status: 'CLOSED', chosenAction: 'REJECTED' },
    { status: 'CLOSED' },
    { status: 'ASSIGNED', chosenAction: 'APPROVED' },
    { details: null },
  ];
  const items = states.map((state, index) => ({ data: { identifier: `${index}`, ...state } }));
  intercept('GET /workorder', () => Response.json({ items }));
  await openApp(WIZARD, { as: 'owner' });

  const rows = within(await screen.findByRole('list', { name: 'Loan requests' }));
  expect(rows.getAllByRole('listitem').map((row) => row.textContent.split('cost')[1])).toEqual([
    'Approved',
    'Rejected',
    'Closed',
    'Under review',
    'Under review',
  ]);
  expect(screen.getByText('New request')).toHaveAttribute('href', '/kaveri-looms/create-loanreq');
});
