import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { refreshMountedLoads } from '@/shared/store/mountedLoads';
import { check, chooseInBulk, dialogNamed, TRACKER, workTitled } from '../support/work';
import { expectAddress, fill, openApp, press, user } from '../support/app';
import {
  calls,
  changeStored,
  failWith,
  findStored,
  intercept,
  loseAnswer,
  stored,
} from '../support/backend';
import { hurryTimers, passTime } from '../support/clock';

const CONFLICT = 'Someone else changed this too';
const sales = () => stored('team', 'asha-foods/sales');

describe('a field that two people changed', () => {
  async function collide() {
    await openApp('/asha-foods/edit-team/sales', { as: 'owner' });
    await fill({ 'Description (optional)': 'Mine', 'E-mail (optional)': 'mine@example.com' });
    changeStored('team', 'asha-foods/sales', { description: 'Theirs' });
  }

  test('can stay theirs, while the user’s other changes are saved', async () => {
    await collide();
    await press('Update');
    await user.click((await dialogNamed(CONFLICT)).getByLabelText('Their version Theirs'));
    await press('Keep what I chose');
    await expectAddress('/asha-foods/team/sales');
    expect(sales()).toMatchObject({ description: 'Theirs', emailId: 'mine@example.com' });
  });

  test('is noticed even after a refresh, and Cancel keeps what was typed', async () => {
    await collide();
    const reads = calls('GET /team/sales').length;
    refreshMountedLoads();
    await waitFor(() => expect(calls('GET /team/sales')).toHaveLength(reads + 1));
    await press('Update');
    await press('Cancel', await dialogNamed(CONFLICT));
    await screen.findByText('Nothing was changed.');
    expect(screen.getByLabelText('Description (optional)')).toHaveValue('Mine');
    expect(calls('PUT')).toEqual([]);
  });
});

test('an update whose answer was lost is no collision with itself', async () => {
  await openApp('/asha-foods/edit-team/sales', { as: 'owner' });
  await fill({ 'Description (optional)': 'Mine' });
  loseAnswer('PUT /team/:id');
  await press('Update');
  await screen.findAllByText(/cannot be reached/);
  await press('Update');
  await screen.findByText('Team updated successfully');
  expect(screen.queryByText(/Team update failed/)).toBeNull();
  expect(calls('PUT')).toHaveLength(1);
});

test('a stale read does not take back the update just before', async () => {
  const before = workTitled('Offer a sampler box');
  await openApp(`${TRACKER}?identifier=${before.identifier}`, { as: 'owner' });
  await fill({ Priority: 'P1' });
  await press('Update ticket');
  await screen.findByText('Ticket updated successfully');
  intercept('GET /work/:id', () => Response.json({ data: before }), { once: true });
  await fill({ Sprint: 'Sprint 11' });
  await press('Update ticket');
  await waitFor(() =>
    expect(workTitled(before.title)).toMatchObject({ priority: 'P1', secondaryTag: 'Sprint 11' }),
  );
});

describe('a create whose answer was lost', () => {
  const titles = () => findStored('work', { detail: 'Twice?' }).map(({ title }) => title);

  async function loseAndRetitle() {
    await openApp('/asha-foods/create-work', { as: 'owner' });
    await fill({ Title: 'First', 'Detail (optional)': 'Twice?' });
    loseAnswer('POST /work');
    await press('Create task');
    await screen.findAllByText(/cannot be reached/);
    await fill({ Title: 'Second' });
    passTime(3_000);
    await press('Create task');
    return dialogNamed('Your first try had arrived');
  }

  test.each([
    ['Keep only the first', 'The first was kept. Nothing more was sent.', ['First']],
    ['Send this as a new one', 'Task created successfully', ['Second', 'First']],
  ])('and is then changed offers “%s”', async (choice, said, expected) => {
    const dialog = await loseAndRetitle();
    expect(dialog.getByRole('listitem')).toHaveTextContent('First');
    await press(choice);
    await screen.findByText(said);
    expect(titles()).toEqual(expected);
  });

  test('is not mistaken for an older record with the same words', async () => {
    const { title, detail } = workTitled('Count the month-end stock');
    await openApp('/asha-foods/create-work', { as: 'owner' });
    await fill({ Title: title, 'Detail (optional)': detail });
    intercept('POST /work', failWith(504, {}), { once: true });
    await press('Create task');
    await screen.findAllByText(/took too long/);
    passTime(3_000);
    await press('Create task');
    await screen.findByText('Task created successfully');
    expect(findStored('work', { title })).toHaveLength(2);
  });
});

test.each([
  [
    'owner',
    '/asha-foods/register-team',
    ' SALES ',
    'Register',
    'A team with this name already exists.',
  ],
  [
    'root',
    '/ibc/register-orgunit',
    'deccan  partners',
    'Register',
    'A unit with this name already exists here.',
  ],
])('%s cannot reuse a name at %s', async (as, path, Name, submit, refusal) => {
  await openApp(path, { as });
  await fill({ Name });
  await press(submit);
  await screen.findByText(refusal);
  expect(calls('POST /team').concat(calls('POST /orgunit'))).toEqual([]);
});

test('two categories cannot share a name, by creating or by renaming', async () => {
  const [first, second] = findStored('postCategory', {});
  for (const [path, submit] of [
    ['/ibc/create-post-category', 'Create'],
    [`/ibc/edit-govtscheme/${second.identifier}`, 'Update'],
  ]) {
    await openApp(path, { as: 'root' });
    await fill({ Name: first.name.toUpperCase() });
    await press(submit);
    await screen.findByText('A category with this name already exists.');
  }
  expect(findStored('postCategory', { name: first.name.toUpperCase() })).toEqual([]);
});

test('a product id that someone has just taken is refused', async () => {
  await openApp('/admin', { as: 'root' });
  await screen.findByText('Solar water heater');
  await press('Add product');
  await fill({ 'Product id': 'EP-9', Name: 'Mine' });
  changeStored('product', 'EP-9', { id: 'EP-9', productname: 'Theirs' });
  await press('Save');
  await screen.findByText('Another product has this id.');
  expect(stored('product', 'EP-9').productname).toBe('Theirs');
});

describe('decisions', () => {
  const APPROVALS = '/asha-foods/apps/approvals?tab=1&allStatus=any';
  const STOCK = 'Count the month-end stock';
  const PACKER = 'Hire a second packer';
  const openLoan = () =>
    findStored('work', { type: 'LOANREQ', clientOrg: 'asha-foods', status: 'OPEN' })[0];
  const review = (item, as = 'partner') =>
    openApp(`/deccan-partners/loanreq-wq-dash?identifier=${item.identifier}`, { as });

  test('one made meanwhile survives a bulk change, which says so', async () => {
    await openApp(APPROVALS, { as: 'owner' });
    await check(STOCK);
    changeStored('work', workTitled(STOCK).identifier, {
      status: 'CLOSED',
      chosenAction: 'APPROVED',
    });
    await chooseInBulk('Set priority', 'P1 · Urgent');
    await screen.findByText(/It has been approved since you opened it/);
    expect(workTitled(STOCK)).toMatchObject({ status: 'CLOSED', chosenAction: 'APPROVED' });
  });

  test.each([
    ['Open', 'Undo the decision?', `${PACKER} (Approved)`],
    ['Closed', 'Close without a decision?', `${STOCK} (Open)`],
  ])(
    'bulk %s asks first, and names what it would undo or skip',
    async (status, question, named) => {
      await openApp(APPROVALS, { as: 'owner' });
      await check(STOCK, PACKER);
      await chooseInBulk('Set status', status);
      const dialog = await dialogNamed(question);
      expect(dialog.getAllByRole('listitem').map((item) => item.textContent)).toEqual([named]);
      await press('Cancel', dialog);
      expect(calls('PUT')).toEqual([]);
    },
  );

  test('Approve leaves no Update behind, and undoing it asks and tells the owner', async () => {
    const loan = openLoan();
    await review(loan);
    await fill({ Assignee: 'Divya Hegde' });
    await press('Approve');
    await screen.findByText('Request approved');
    await waitFor(() => expect(screen.queryByText('Update task details')).toBeNull());

    await fill({ Status: 'INPROGRESS' }, within(screen.getByRole('form', { name: 'Assignment' })));
    await press('Update task details');
    await press('Undo and reopen', await dialogNamed('Undo the decision?'));
    await screen.findByText('The applicant has been told');
    expect(stored('work', loan.identifier)).toMatchObject({
      status: 'INPROGRESS',
      chosenAction: '',
      username: 'divya@example.com',
    });

    await openApp('/asha-foods/org-workqueue-dash', { as: 'owner' });
    await screen.findByText('Reopened and under review again: Loan request from Asha Foods');
  });

  test('a reviewer who cannot write to the business is told to call it', async () => {
    const [loan] = findStored('work', {
      type: 'LOANREQ',
      clientOrg: 'asha-foods',
      chosenAction: 'APPROVED',
    });
    await review(loan, 'divya');
    await fill({ Status: 'OPEN' }, within(await screen.findByRole('form', { name: 'Assignment' })));
    await press('Update task details');
    await press('Undo and reopen');
    await screen.findByText(/could not be told in the app/);
    expect(stored('work', loan.identifier)).toMatchObject({ status: 'OPEN', username: '' });
  });

  test('closing a request by its status asks first', async () => {
    await review(openLoan());
    await fill(
      { Status: 'CLOSED' },
      within(await screen.findByRole('form', { name: 'Assignment' })),
    );
    await press('Update task details');
    await press('Cancel', await dialogNamed('Close without a decision?'));
    expect(calls('PUT')).toEqual([]);
  });

  test('the reason of a rejection that failed does not read as a rejection', async () => {
    intercept('PUT /work/:id', failWith(500, {}), { once: true });
    await review(openLoan());
    await press('Reject');
    const dialog = await dialogNamed('Reject this request?');
    await fill({ Reason: 'No quotation' }, dialog);
    await press('Reject', dialog);
    await dialog.findByRole('alert');
    await press('Cancel', dialog);
    await screen.findByText('Written for a rejection that did not go through, or was undone.');
    expect(screen.queryByText(/^Reason: /)).toBeNull();
  });
});

describe('a save that someone else’s write crosses', () => {
  /** Their write was made from the record as it stood before ours, and lands just after it. */
  async function saveAndBeOverwritten(theirs) {
    hurryTimers();
    await openApp('/asha-foods/edit-team/sales', { as: 'owner' });
    const before = sales();
    await fill({ 'Description (optional)': 'Mine' });
    await press('Update');
    await expectAddress('/asha-foods/team/sales');
    changeStored('team', 'asha-foods/sales', { ...before, ...theirs });
  }

  test('is written once more, beside their change', async () => {
    await saveAndBeOverwritten({ emailId: 'theirs@example.com' });
    await waitFor(() =>
      expect(sales()).toMatchObject({ description: 'Mine', emailId: 'theirs@example.com' }),
    );
    expect(calls('PUT')).toHaveLength(2);
  });

  test('is said to be lost if it cannot be written again', async () => {
    await saveAndBeOverwritten({});
    intercept('PUT /team/:id', failWith(500, {}));
    expect(await screen.findByText(/at the same moment, and your change was lost/)).toBeVisible();
  });
});
