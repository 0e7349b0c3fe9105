import { screen, waitFor, within } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { column, expectAddress, expectColumn, openApp, press, user } from '../support/app';
import { failWith, intercept } from '../support/backend';

const QUEUE = '/deccan-partners/loanreq-wq-dash?tab=1';

const loan = (businessName, totalCost) => ({
  identifier: businessName,
  type: 'LOANREQ',
  status: 'OPEN',
  details: { loanRequestDetails: { businessName, totalCost } },
});
const SHOPS = Array.from({ length: 23 }, (_, index) =>
  loan(`Shop ${index + 1}`, (index + 1) * 9e4),
);

beforeEach(() =>
  intercept('GET /work', () => Response.json({ items: [...SHOPS, loan('Café चाय', null)] })),
);

test('page, sort and search come from the address', async () => {
  await openApp(`${QUEUE}&q=SHOP&sort=-cost&page=3`, { as: 'partner' });
  await expectColumn('business', ['Shop 3', 'Shop 2', 'Shop 1']);
  expect(screen.getByText('21–23 of 23')).toBeVisible();
  expect(screen.getByLabelText('Search loan requests')).toHaveValue('SHOP');
});

test('sorting covers every page, goes by amount, and puts blanks last', async () => {
  await openApp(`${QUEUE}&page=2`, { as: 'partner' });
  await user.click(await screen.findByText('Project cost'));
  await expectAddress(`${QUEUE}&sort=cost`);
  await waitFor(() => expect(column('cost').slice(0, 2)).toEqual(['₹90,000', '₹1,80,000']));

  await user.click(screen.getByLabelText('Go to page 3'));
  await expectColumn('cost', ['₹18,90,000', '₹19,80,000', '₹20,70,000', '—']);
});

test.each([
  ['चाय cafe', ['Café चाय']],
  ['  2070000 shop', ['Shop 23']],
])('searching for %j finds %j on any page', async (search, found) => {
  await openApp(`${QUEUE}&page=2`, { as: 'partner' });
  await user.type(await screen.findByLabelText('Search loan requests'), search);
  await expectColumn('business', found);
  expect(screen.getByLabelText('Search loan requests')).toHaveValue(search);
});

test('a search with no match offers a way back', async () => {
  await openApp(`${QUEUE}&q=zebra`, { as: 'partner' });
  await press('Clear search');
  expect(await screen.findByText('1–10 of 24')).toBeVisible();
  expect(screen.getByLabelText('Search loan requests')).toHaveValue('');
});

test('a page past the end shows the last one', async () => {
  await openApp(`${QUEUE}&page=99`, { as: 'partner' });
  expect(await screen.findByText('21–24 of 24')).toBeVisible();
});

test('the first rows show while later pages load', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  intercept('GET /work', async ({ request }) => {
    if (request.url.includes('lastEvaluatedKey')) return void (await released);
    return Response.json({ items: SHOPS.slice(0, 2), lastEvaluatedKey: 'next' });
  });
  await openApp(QUEUE, { as: 'partner' });
  await expectColumn('business', ['Shop 1', 'Shop 2']);
  release();
  expect(await screen.findByText('1–10 of 24')).toBeVisible();
});

test('a failed list shows the cause and a Retry that works, never "No tasks"', async () => {
  let isDown = true;
  intercept('GET /work', () => (isDown ? failWith(400, { error: 'Index is busy' })() : undefined));
  await openApp(QUEUE, { as: 'partner' });
  const notice = (await screen.findByText('Could not load loan requests')).closest('[role=alert]');
  expect(notice).toHaveTextContent('Index is busy');
  expect(screen.queryByText('No tasks')).toBeNull();

  isDown = false;
  await press('Retry', within(notice));
  expect(await screen.findByText('1–10 of 24')).toBeVisible();
});

test('a heading sorts up, then down, then not at all', async () => {
  await openApp(QUEUE, { as: 'partner' });
  await screen.findByText('Shop 1');
  for (const [query, first] of [
    ['&sort=business', 'Café चाय'],
    ['&sort=-business', 'Shop 23'],
    ['', 'Shop 1'],
  ]) {
    await user.click(screen.getByText('Business', { selector: '[role=columnheader] *' }));
    await waitFor(() => expect(column('business')[0]).toBe(first));
    await expectAddress(QUEUE + query);
  }
});

test('checks add up across pages', async () => {
  await openApp(QUEUE, { as: 'partner' });
  await user.click(await screen.findByLabelText('Select all rows'));
  await user.click(screen.getByLabelText('Go to page 3'));
  await screen.findByText('Shop 21');
  await user.click(screen.getByLabelText('Select all rows'));
  expect(screen.getByText('14 selected')).toBeVisible();
});
