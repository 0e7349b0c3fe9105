import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, expectAddress, expectColumn, fill, openApp, press, user } from '../../support/app';
import { calls } from '../../support/backend';
import { dialogNamed, workTitled } from '../../support/work';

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
