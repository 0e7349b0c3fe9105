import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { fill, openApp, press, user } from '../../support/app';
import {
  calls,
  changeStored,
  failWith,
  findStored,
  holdBack,
  intercept,
  resetBackend,
} from '../../support/backend';
import { addCost } from './requestSteps';

const upload = (label, file) =>
  user.upload(screen.getByLabelText(label, { selector: 'input' }), file);
const pitch = () => new File(['moving pictures'], 'pitch.mp4', { type: 'video/mp4' });

/** Asha Foods has asked before, so the first two steps come filled in. */
async function openAtCosts() {
  await openApp('/asha-foods/create-investreq', { as: 'owner' });
  expect(await screen.findByLabelText('Business name')).toHaveValue('Asha Foods');
  await press('Next');
  expect(await screen.findByLabelText('Number of staff')).toHaveValue('14');
  await press('Next');
  await addCost('Land', '12 lakh');
}

async function openAtUploads() {
  await openAtCosts();
  await press('Next');
  await screen.findByText('Step 4 of 4');
}

test('a request needs both uploads, and goes to the business’s partner', async () => {
  await openAtUploads();
  await press('Submit');
  expect(await screen.findAllByText('Document not uploaded')).toHaveLength(2);
  expect(calls('POST /workorder')).toEqual([]);

  await upload('Project report', new File(['%PDF'], 'plan.pdf', { type: 'application/pdf' }));
  await screen.findByLabelText('Delete project report');
  await upload('Pitch video', pitch());
  expect(await screen.findByLabelText('Your pitch video')).toHaveAttribute('src');
  await press('Submit');
  expect(await screen.findByText('Investment requested')).toBeVisible();

  const [{ body }] = calls('POST /workorder');
  expect(body).toMatchObject({ type: 'RequestInvestmentWorkorder', targetOrg: 'deccan-partners' });
  const details = body.details.investmentRequestDetails;
  expect(details).toMatchObject({ totalCost: 1200000, machinary: false, numberOfStaffs: 14 });
  expect(details.pitchVideo).toMatch(/--pitch\.mp4$/);
  expect(details).not.toHaveProperty('loanType');
  expect(body.description).toBe(
    'Investment request from Asha Foods for a project costing ₹12,00,000',
  );

  await press('See my requests');
  expect(await screen.findByText('Investment application is under review')).toBeVisible();
  expect(screen.getByLabelText('Investment requests')).toHaveTextContent(/^₹12,00,000/);
});

describe('the amount sought and the stake offered', () => {
  const AMOUNT = 'Amount sought (optional)';
  const STAKE = 'Stake offered (optional)';

  test.each([false, true])('travel in the description alone (minimal: %s)', async (minimal) => {
    resetBackend({ minimal });
    await openAtCosts();
    await fill({ [AMOUNT]: '8 lakh', [STAKE]: '१२.५ %' });
    await press('Next');
    expect((await screen.findByText('Stake offered')).closest('dl')).toHaveTextContent(
      /₹8,00,000.*12.5%/,
    );
    await upload('Project report', new File(['%PDF'], 'plan.pdf', { type: 'application/pdf' }));
    await screen.findByLabelText('Delete project report');
    await upload('Pitch video', pitch());
    await screen.findByLabelText('Delete pitch video');
    await press('Submit');
    await press('See my requests');
    expect(await screen.findByText(/₹8 lakh for 12.5%/)).toBeVisible();

    const [{ body }] = calls('POST /workorder');
    expect(body.description).toBe(
      'Investment request from Asha Foods for ₹8,00,000 towards a project costing ₹12,00,000, offering a stake of 12.5%',
    );
    expect(JSON.stringify(body)).not.toMatch(/amountSought|stakeOffered/);

    // The minimal mode does not pass the description on to reviewers.
    await openApp('/deccan-partners/investreq-wq-dash?tab=1', { as: 'partner' });
    await user.click(await screen.findByText('₹12,00,000'));
    await screen.findByText('Total project cost');
    expect(screen.queryAllByText(/^(₹8 lakh for )?12.5%$/).length > 0).toBe(!minimal);
    expect(screen.queryAllByText('Stake offered')).toHaveLength(minimal ? 0 : 1);
  });

  test.each([
    [AMOUNT, '13 lakh', 'The amount sought cannot be more than the total project cost'],
    [STAKE, '120', 'Enter a number from 0.01 to 100'],
    [STAKE, '10-15', 'Enter a percentage, such as 10 or 12.5'],
  ])('%s of %s is refused at the field', async (label, typed, message) => {
    await openAtCosts();
    await fill({ [label]: typed });
    await press('Next');
    expect(await screen.findByText(message)).toBeVisible();
    expect(screen.getByText('Step 3 of 4')).toBeVisible();
  });

  test('are empty in a draft that was saved without them', async () => {
    const values = { businessName: 'Asha Foods', land: true, landPurchaseCost: '4 lakh' };
    localStorage.setItem(
      'bizsetu:owner%40example.com:draft.investment:asha-foods',
      JSON.stringify({ version: 1, value: { step: 2, submissionId: 'old', values } }),
    );
    await openApp('/asha-foods/create-investreq', { as: 'owner' });
    expect(await screen.findByLabelText(AMOUNT)).toHaveValue('');
    expect(screen.getByDisplayValue('4 lakh')).toBeVisible();
  });

  test('are copied when the owner applies again', async () => {
    const [{ identifier }] = findStored('work', {
      type: 'INVESTMENTREQ',
      clientOrg: 'asha-foods',
      status: 'OPEN',
    });
    changeStored('work', identifier, { status: 'CLOSED', chosenAction: 'REJECTED' });
    await openApp(`/asha-foods/investreq-dash?identifier=${identifier}`, { as: 'owner' });
    await press('Apply again with these details');
    await user.click(await screen.findByLabelText('Step 3: Project cost'));
    expect(await screen.findByLabelText(AMOUNT)).toHaveValue('20,00,000');
    expect(screen.getByLabelText(STAKE)).toHaveValue('12.5');
  });
});

test('a video past the limit is refused unsent, and an uploaded one can be deleted', async () => {
  await openAtUploads();
  await upload('Pitch video', Object.defineProperty(pitch(), 'size', { value: 200_000_001 }));
  expect(await screen.findByText('pitch.mp4 is 200.1 MB. The limit is 200 MB.')).toBeVisible();
  expect(calls('GET /document').filter(({ query }) => query.file)).toEqual([]);

  await upload('Pitch video', pitch());
  await user.click(await screen.findByLabelText('Delete pitch video'));
  await waitFor(() => expect(screen.queryByLabelText('Your pitch video')).toBeNull());
  expect(screen.getByText('Choose pitch video')).toBeVisible();
});

test('a cancelled upload attaches nothing, and another video can be chosen', async () => {
  await openAtUploads();
  const release = holdBack('PUT /_sandbox/files/*');
  await upload('Pitch video', new File(['first take'], 'wrong.mp4', { type: 'video/mp4' }));
  await waitFor(() => expect(calls('PUT /_sandbox/files/')).toHaveLength(1));
  await press('Cancel');
  release();
  await screen.findByText('Choose pitch video');

  await upload('Pitch video', pitch());
  expect((await screen.findByLabelText('Your pitch video')).src).toContain('--pitch.mp4');
  expect(screen.queryByText(/wrong\.mp4|Upload failed/)).toBeNull();
  expect(screen.getAllByText('Document uploaded successfully')).toHaveLength(1);
});

test('the wizard opens empty when earlier requests cannot be read', async () => {
  intercept('GET /workorder', failWith(400, { error: 'No' }));
  await openApp('/asha-foods/create-investreq', { as: 'owner' });
  expect(await screen.findByLabelText('Business name')).toHaveValue('');
});

test('the loan that is needed travels in the description alone', async () => {
  await openApp('/asha-foods/create-loanreq', { as: 'owner' });
  await fill({ 'Loan type': 'Mudra' });
  await user.click(screen.getByLabelText('Step 3: Project cost'));
  await addCost('Land', '9 lakh');
  await fill({ 'Loan you need (optional)': '7 lakh' });
  await press('Next');
  await press('Submit');
  await screen.findByText('Loan requested');
  const [{ body }] = calls('POST /workorder');
  expect(body.description).toContain('for ₹7,00,000 towards a project costing ₹9,00,000');
  expect(body.details.loanRequestDetails).not.toHaveProperty('loanSought');
});
