import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { WORK } from '@/sandbox/records';
import {
  address,
  column,
  expectAddress,
  expectColumn,
  fill,
  openApp,
  press,
  user,
} from '../../support/app';
import { as, calls, failWith, holdBack, intercept, world } from '../../support/backend';

const QUEUE = '/deccan-partners/loanreq-wq-dash';

const ashasLoan = (status) =>
  world.db.find(WORK, { where: { type: 'LOANREQ', clientOrg: 'asha-foods', status } })[0];

async function openDrawer(item = ashasLoan('OPEN')) {
  await openApp(`${QUEUE}?tab=1&identifier=${item.identifier}`, { as: 'partner' });
  return within(await screen.findByRole('dialog', { name: 'Asha Foods' }));
}

describe('the lists', () => {
  test('My tasks holds what is assigned to me, and All tasks what is open', async () => {
    await openApp(QUEUE, { as: 'partner' });
    await expectColumn('business', ['Tunga Dairy', 'Hampi Solar']);
    expect(column('status')).toEqual(['AssignedTo Prakash Rao', 'AssignedTo Prakash Rao']);
    expect(column('created')).toEqual(['3 days ago', '6 days ago']);

    await press('All tasks');
    await expectColumn('business', [
      'Hampi Solar',
      'Sharavati Clinic',
      'Asha Foods',
      'Nandi Prints',
    ]);
    const queries = calls('GET /work').map(({ query }) => query);
    expect(queries).toContainEqual({
      type: 'LOANREQ',
      status: 'ASSIGNED',
      username: 'partner@example.com',
    });
    expect(queries).toContainEqual({ type: 'LOANREQ', status: 'OPEN' });
    expect(queries.filter(({ status, username }) => status === 'OPEN' && username)).toEqual([]);
  });

  test('root sees the businesses of every partner', async () => {
    await openApp('/ibc/loanreq-wq-dash?tab=1', { as: 'root' });
    expect(await screen.findByText('Malabar Tools')).toBeVisible();
    expect(column('business')).toContain('Asha Foods');
  });

  test.each(['in-progress', 'inprogress'])(
    'the status %s is read from the address',
    async (word) => {
      await openApp(`${QUEUE}?tab=1&allStatus=${word}`, { as: 'partner' });
      await expectColumn('business', ['Sharavati Clinic', 'Tunga Dairy']);
      await user.selectOptions(screen.getByLabelText('Status'), 'Closed');
      await expectAddress(`${QUEUE}?tab=1&allStatus=closed`);
      await expectColumn(
        'status',
        'Approved Approved Approved Rejected Approved Closed Approved Approved Rejected Approved'.split(
          ' ',
        ),
      );
    },
  );

  test('a row with missing fields and an unknown status still shows and opens', async () => {
    const item = { identifier: 'bare', type: 'LOANREQ', status: 'ON_HOLD', details: null };
    world.db.put(WORK, 'bare', item, ['deccan-partners']);
    await openApp(`${QUEUE}?tab=1&allStatus=any&q=hold`, { as: 'partner' });
    await user.click(await screen.findByText('ON_HOLD'));
    expect(await screen.findByText('No report was attached.')).toBeVisible();
  });
});

describe('the drawer', () => {
  test('shows the whole request', async () => {
    const drawer = await openDrawer();
    const text = (name) => drawer.getByRole('region', { name }).textContent;
    expect(text('Project cost')).toContain('Total project cost₹21,00,000');
    expect(text('Project report')).toContain('Asha Foods project report.pdf');
    expect(text('Business')).toMatch(/Other.*Food.*Proprietorship.*4 years.*580001/);
    expect(text('Owner and staff')).toMatch(/Asha Kulkarni.*Female.*\+91 90000 00106.*14/);
  });

  test('assigning sends the record as read plus the changes', async () => {
    const item = { ...ashasLoan('OPEN'), unknownToUs: { kept: true } };
    world.db.put(WORK, item.identifier, item);
    const drawer = await openDrawer(item);
    await fill({ Assignee: 'Divya Hegde' }, drawer);
    await press('Update task details');
    await screen.findByText('Work updated successfully');

    const [{ body, query }] = calls('PUT /work/');
    expect(query).toEqual({ publishToApiTopic: 'true' });
    expect(body).toEqual({
      ...item,
      status: 'ASSIGNED',
      username: 'divya@example.com',
      userDisplayName: 'Divya Hegde',
    });
    expect(column('business')).not.toContain('Asha Foods');
  });

  test('Assigned needs an assignee', async () => {
    const drawer = await openDrawer();
    await fill({ Status: 'Assigned' }, drawer);
    await press('Update task details');
    expect(await drawer.findByText('Choose who it is assigned to')).toBeVisible();
    expect(calls('PUT')).toEqual([]);
  });

  test('a stale read undoes neither the screen nor the next save', async () => {
    const stale = ashasLoan('OPEN');
    const drawer = await openDrawer(stale);
    await fill({ Assignee: 'Divya Hegde' }, drawer);
    await press('Update task details');
    await screen.findByText('Work updated successfully');
    intercept('GET /work/:id', () => Response.json({ data: stale }), { once: true });

    await fill({ Status: 'In progress' }, drawer);
    await press('Update task details');
    await waitFor(() => expect(ashasLoan('INPROGRESS')?.username).toBe('divya@example.com'));
    expect(drawer.getByLabelText('Assignee')).toHaveDisplayValue('Divya Hegde');
  });

  test('two saves in quick succession both stay', async () => {
    const item = ashasLoan('OPEN');
    const drawer = await openDrawer(item);
    await fill({ Assignee: 'Divya Hegde' }, drawer);
    const release = holdBack('PUT /work/:id');
    await press('Update task details');
    await waitFor(() => expect(calls('PUT /work/')).toHaveLength(1));
    await press('Approve');
    release();
    await screen.findByText('Request approved');
    expect(world.db.get(WORK, item.identifier)).toMatchObject({
      username: 'divya@example.com',
      chosenAction: 'APPROVED',
    });
  });

  test('approving closes the request, and reopening withdraws the decision', async () => {
    const drawer = await openDrawer();
    await press('Approve');
    expect(await drawer.findByText('Approved')).toBeVisible();
    expect(calls('PUT /work/')[0].body).toMatchObject({
      status: 'CLOSED',
      chosenAction: 'APPROVED',
    });

    await fill({ Status: 'Open' }, drawer);
    await press('Update task details');
    await press('Undo and reopen');
    await drawer.findByText('Approve');
    const reopening = calls('PUT /work/').findLast(({ body }) => body.type === 'LOANREQ');
    expect(reopening.body).toMatchObject({ status: 'OPEN', chosenAction: '' });
  });

  test('rejecting needs a reason, saved once however often it is retried', async () => {
    const drawer = await openDrawer();
    await press('Reject');
    const dialog = within(await screen.findByRole('dialog', { name: 'Reject this request?' }));
    await press('Reject', dialog);
    expect(await dialog.findByText('A reason is required')).toBeVisible();

    intercept('PUT /work/:id', failWith(500, { error: 'Try later' }), { once: true });
    await fill({ Reason: 'No quotation' }, dialog);
    await press('Reject', dialog);
    await dialog.findByText('Try later');
    await press('Reject', dialog);

    expect(await drawer.findByText('Rejected')).toBeInTheDocument();
    expect(calls('POST /workline').map(({ body }) => body.comment)).toEqual([
      'Reason: No quotation',
    ]);
    const { body } = await as('owner', 'asha-foods')('GET /notification');
    expect(body.items[0].data.notifDetail).toBe(
      'Your loan request was rejected. Reason: No quotation',
    );
  });

  describe('when another reviewer got there first', () => {
    async function openThenChange(changes) {
      const item = ashasLoan('OPEN');
      const drawer = await openDrawer(item);
      await drawer.findByText('Divya Hegde');
      await as('root', 'ibc')(`PUT /work/${item.identifier}`, { ...item, ...changes });
      return drawer;
    }

    test.each([
      ['approving', () => press('Approve')],
      [
        'assigning',
        async (drawer) => {
          await fill({ Assignee: 'Divya Hegde' }, drawer);
          await press('Update task details');
        },
      ],
      [
        'rejecting',
        async () => {
          await press('Reject');
          const dialog = within(await screen.findByRole('dialog', { name: /^Reject/ }));
          await fill({ Reason: 'No quotation' }, dialog);
          await press('Reject', dialog);
        },
      ],
    ])('%s is refused, and their decision shows', async (_, change) => {
      const drawer = await openThenChange({ status: 'CLOSED', chosenAction: 'REJECTED' });
      await change(drawer);
      await screen.findByText(/^Update failed: It has been rejected since you opened it/);
      expect(drawer.getByText('Rejected')).toBeInTheDocument();
      expect(calls('PUT /work/')).toHaveLength(1);
      expect(calls('POST /workline')).toEqual([]);
    });

    test('a decision keeps the assignee that they chose', async () => {
      await openThenChange({ status: 'ASSIGNED', username: 'root@example.com' });
      await press('Approve');
      await screen.findByText('Request approved');
      expect(calls('PUT /work/')[1].body.username).toBe('root@example.com');
    });
  });

  test('a comment is added under its author’s name, as text, and can be edited', async () => {
    const drawer = await openDrawer();
    await user.type(drawer.getByRole('textbox', { name: 'Add a comment' }), '<b>Called</b>');
    await press('Comment');
    expect(await drawer.findByRole('listitem')).toHaveTextContent(/Prakash Rao.*<b>Called<\/b>/);
    await waitFor(() =>
      expect(drawer.getByRole('textbox', { name: 'Add a comment' })).toHaveValue(''),
    );

    await press('Edit');
    await fill({ 'Edit comment': 'Called twice' }, drawer);
    await press('Save');
    expect(await drawer.findByText('Called twice', { selector: 'p' })).toBeVisible();
    expect(calls('PUT /workline/')[0].body).toMatchObject({
      comment: 'Called twice',
      type: 'comment',
    });
  });

  test('closing it over an unsent comment asks first', async () => {
    const drawer = await openDrawer();
    await fill({ 'Add a comment': 'Unsent' }, drawer);
    await user.click(drawer.getByLabelText('Close'));
    await press('Stay');
    expect(address()).toContain('identifier=');

    await user.click(drawer.getByLabelText('Close'));
    await press('Leave');
    await expectAddress(`${QUEUE}?tab=1`);
  });
});
