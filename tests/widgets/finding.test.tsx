import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { address, expectColumn, fill, openApp, press, user } from '../support/app';
import { calls, changeStored, findStored, intercept, stored } from '../support/backend';
import { check, TRACKER, workTitled } from '../support/work';

const PACKER = 'Hire a second packer';

test.each([0, 1])('a search on tab %d covers every status', async (tab) => {
  await openApp(`/asha-foods/apps/approvals?tab=${tab}`, { as: 'owner' });
  await fill({ 'Search tasks': 'packer' });
  await expectColumn('title', [PACKER]);
  expect(screen.getByLabelText('Status')).toHaveValue('ANY');
});

test('a search within a chosen status offers the others', async () => {
  await openApp('/asha-foods/apps/approvals?tab=1&allStatus=open&q=packer', { as: 'owner' });
  await press('Search all statuses');
  await expectColumn('title', [PACKER]);
});

test('My tasks lists what I have decided', async () => {
  await openApp('/asha-foods/apps/approvals', { as: 'owner' });
  await fill({ Status: 'Closed' });
  await expectColumn('title', [PACKER]);
});

test('an investor’s Any leaves out rejected requests, and the one that they passed on', async () => {
  await openApp('/indus-angels/investreq-wq-dash-inv?allStatus=any', { as: 'investor' });
  const requests = findStored('work', { type: 'INVESTMENTREQ' }).filter(({ clientOrg }) =>
    stored('unit', clientOrg).ouidChain.includes('deccan-partners'),
  );
  const { length } = requests.filter(
    ({ chosenAction, clientOrg }) =>
      chosenAction !== 'REJECTED' && clientOrg !== 'sharavati-clinic',
  );
  expect(length).toBeLessThan(requests.length);
  await screen.findByText(new RegExp(` of ${length}$`));
  expect(screen.queryByText('Rejected')).toBeNull();
});

test('a sprint’s card opens all its tickets, and a chip keeps the other filters', async () => {
  const inSprint = findStored('work', { secondaryTag: 'Sprint 11' }).filter(
    ({ createdBy }) => createdBy === 'owner@example.com',
  );
  await openApp(`${TRACKER}/sprints`, { as: 'owner' });
  await press('Sprint 11');
  await waitFor(() => expect(screen.getByLabelText('Status')).toHaveValue('ANY'));
  await screen.findByText(inSprint.find(({ primaryTag }) => primaryTag === 'Online store').title);

  await openApp(`${TRACKER}?tab=1&allStatus=done&sprint=Sprint+11`);
  await user.click(
    await within(await screen.findByRole('region', { name: 'Projects' })).findByText(
      'Online store',
    ),
  );
  await waitFor(() =>
    expect(address()).toBe(`${TRACKER}?tab=1&allStatus=done&sprint=Sprint+11&prj=Online+store`),
  );
});

test('ticked rows that a search hides are mentioned', async () => {
  await openApp('/asha-foods/org-workqueue-dash?tab=1&allStatus=open', { as: 'owner' });
  await check('Count the month-end stock');
  await fill({ 'Search tasks': 'festival' });
  expect(await screen.findByText(/1 ticked row is hidden by the search/)).toBeVisible();
});

test('a reviewer sees the unit and the user that sent a request, whatever was typed in it', async () => {
  const [loan] = findStored('work', { type: 'LOANREQ', clientOrg: 'asha-foods', status: 'OPEN' });
  changeStored('work', loan.identifier, {
    details: { loanRequestDetails: { businessName: 'Other Traders' } },
  });
  await openApp(`/deccan-partners/loanreq-wq-dash?identifier=${loan.identifier}`, {
    as: 'partner',
  });
  expect((await screen.findByText('Sent from')).nextSibling).toHaveTextContent(
    'Asha Foods (asha-foods)',
  );
  expect(screen.getByText('Sent by').nextSibling).toHaveTextContent('owner@example.com');
});

test('a day that does not exist is refused, and does not erase the due date', async () => {
  await openApp(
    `${TRACKER}?identifier=${workTitled('Show delivery dates by PIN code').identifier}`,
    { as: 'owner' },
  );
  const date = await screen.findByLabelText('Due date (optional)');
  // What a browser reports for 30 February.
  vi.spyOn(date, 'validity', 'get').mockReturnValue({ badInput: true });
  fireEvent.change(date, { target: { value: '' } });
  await press('Update ticket');
  await screen.findByText('There is no such date. Check the day, month and year');
  expect(calls('PUT')).toEqual([]);
});

test('one person among 3,000 is found by typing', async () => {
  const items = Array.from({ length: 3_000 }, (_, index) => ({
    username: `p${index}@example.com`,
    name: `Person ${index}`,
  }));
  intercept('GET /orguser', () => Response.json({ items }));
  await openApp('/asha-foods/create-work', { as: 'owner' });
  await fill({ Title: 'New' });
  await user.click(await screen.findByPlaceholderText('Nobody'));
  await user.paste('2999 person');
  await user.click(await screen.findByText('Person 2999'));
  await press('Create task');
  await waitFor(() =>
    expect(workTitled('New')).toMatchObject({ userDisplayName: 'Person 2999', status: 'ASSIGNED' }),
  );
});
