import { screen, waitFor } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { saveProfile } from '@/sandbox/records';
import { column, expectAddress, expectColumn, fill, openApp, press, user } from '../../support/app';
import { calls, changeStored, stored, world } from '../../support/backend';
import { check, chooseInBulk, dialogNamed, workTitled } from '../../support/work';

const optionsOf = (select) => [...select.options].map(({ text }) => text);

test.each([
  [
    ['Sameer Shaikh'],
    { status: 'ASSIGNED', username: 'staff@example.com', userDisplayName: 'Sameer Shaikh' },
  ],
  [['Sameer Shaikh', 'Nobody'], { status: 'OPEN', username: '', userDisplayName: '' }],
])('a new task given to %j is sent as %j', async (choices, assignment) => {
  await openApp('/asha-foods/create-work', { as: 'owner' });
  await fill({ Title: 'Sweep', 'Detail (optional)': 'The yard', 'Summary (optional)': 'Daily' });
  for (const Assignee of choices) await fill({ Assignee });
  await press('Create task');
  await expectAddress('/asha-foods/org-workqueue-dash');
  expect(calls('POST /work').map(({ body }) => body)).toEqual([
    { type: 'Task', title: 'Sweep', detail: 'The yard', summary: 'Daily', ...assignment },
  ]);

  await press('Show it');
  await waitFor(() => expect(column('title')[0]).toBe('Sweep'));
  expect(screen.queryByText('Show it')).toBeNull();
});

test('an approval is edited between Open and Assigned, and closed by a decision', async () => {
  const title = 'Buy 5,000 printed pouches';
  await openApp('/asha-foods/apps/approvals', { as: 'owner' });
  await expectColumn('title', [title, 'Give a retailer 30 days’ credit']);
  expect(optionsOf(screen.getByLabelText('Status'))).toEqual([
    'Assigned',
    'In progress',
    'Closed',
    'Done',
    'Cancelled',
    'Any',
  ]);

  await user.click(screen.getByText(title));
  const drawer = await dialogNamed(title);
  expect(optionsOf(await drawer.findByLabelText('Status'))).toEqual(['Open', 'Assigned']);
  await press('Approve');
  await drawer.findByText('Approved');
  expect(workTitled(title)).toMatchObject({ status: 'CLOSED', chosenAction: 'APPROVED' });
  expect(column('title')).not.toContain(title);
});

describe('deciding a task', () => {
  const NOT_YOURS = /Only its assignee or an admin can approve/;
  const OWNERS = 'Buy 5,000 printed pouches';
  const STAFFS = 'Call the retailers who have not reordered';
  const APPROVED = 'Hire a second packer';

  async function open(title, as) {
    await openApp(`/asha-foods/apps/approvals?identifier=${workTitled(title).identifier}`, { as });
    return dialogNamed(title);
  }

  const expectDecider = (name) =>
    waitFor(() => expect(screen.getByText('Decided by').nextSibling).toHaveTextContent(name));

  test('is not offered to a plain user who is not its assignee', async () => {
    const drawer = await open(OWNERS, 'staff');
    await drawer.findByText(NOT_YOURS);
    expect(drawer.queryByText('Approve')).toBeNull();
    expect(drawer.queryByText('Reject')).toBeNull();
  });

  test.each([
    ['staff', 'Sameer Shaikh'],
    ['owner', 'Asha Kulkarni'],
  ])('by %s names %s', async (person, name) => {
    await open(STAFFS, person);
    await press('Approve');
    await expectDecider(name);
    await open(STAFFS, 'lakshmi');
    await expectDecider(name);
    expect(screen.getByText('No comments yet.')).toBeVisible();
  });

  test('by a rejection names who gave the reason', async () => {
    await open(STAFFS, 'owner');
    await press('Reject');
    const dialog = await dialogNamed('Reject this request?');
    await fill({ Reason: 'Not now' }, dialog);
    await press('Reject', dialog);
    await expectDecider('Asha Kulkarni');
  });

  test('is refused once it has gone to someone else', async () => {
    await (await open(STAFFS, 'staff')).findByText('Approve');
    changeStored('work', workTitled(STAFFS).identifier, { username: 'owner@example.com' });
    await press('Approve');
    await screen.findByText(/^Update failed: Only its assignee/);
    expect(calls('PUT /work')).toEqual([]);
    expect(calls('POST /workline')).toEqual([]);
  });

  test('cannot be undone by anyone else, in its details or in bulk', async () => {
    const drawer = await open(APPROVED, 'staff');
    await drawer.findByText(NOT_YOURS);
    expect(drawer.queryByLabelText('Status')).toBeNull();

    await openApp('/asha-foods/org-workqueue-dash?tab=1&allStatus=closed');
    await check(APPROVED);
    await chooseInBulk('Set status', 'Open');
    await screen.findByText(NOT_YOURS);
    expect(calls('PUT /work')).toEqual([]);
  });
});

test('a team’s lead who has left the unit is marked, and given no task', async () => {
  saveProfile(world, { ...stored('profile', 'lakshmi@example.com'), policies: [] });
  await openApp('/asha-foods/team/production/board?tab=2', { as: 'owner' });
  await expectColumn('roles', ['Member', 'Left the unit']);
  expect(screen.queryByLabelText('Edit Lakshmi Iyer')).toBeNull();

  await press('Add task');
  await fill({ Assignee: 'Asha Kulkarni' });
  expect(optionsOf(screen.getByLabelText('Assignee'))).toEqual(['Nobody', 'Asha Kulkarni']);
});

test('a team’s open task can be given to one of its users, and then to nobody else', async () => {
  const title = 'Plan the festival gift boxes';
  await openApp('/asha-foods/team/sales/board?tab=1', { as: 'owner' });
  await expectColumn('title', [title]);
  expect(calls('GET /work').map(({ query }) => query)).toEqual([
    { type: 'Task', teamId: 'sales', status: 'ASSIGNED', username: 'owner@example.com' },
    { type: 'Task', teamId: 'sales', status: 'OPEN' },
  ]);

  await user.click(screen.getByText(title));
  const drawer = await dialogNamed(title);
  await fill({ Assignee: 'Sameer Shaikh' }, drawer);
  expect(optionsOf(drawer.getByLabelText('Assignee'))).toEqual([
    'Nobody',
    'Asha Kulkarni',
    'Sameer Shaikh',
  ]);
  await press('Update task details');
  await waitFor(() => expect(drawer.queryByLabelText('Assignee')).toBeNull());
  expect(workTitled(title)).toMatchObject({ status: 'ASSIGNED', username: 'staff@example.com' });
});

test('the team selector opens another team’s board', async () => {
  await openApp('/asha-foods/team/sales/board', { as: 'owner' });
  await fill({ Team: 'Production' });
  await expectAddress('/asha-foods/team/production/board');
  await expectColumn('title', ['Buy 5,000 printed pouches']);
});
