import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '@/domain/dates';
// Compiling the chart library takes seconds, which would otherwise count against a test's wait.
import '@/features/home/figures/PipelineChart';
import { readToken } from '@/sandbox/cognito/tokens';
import { openApp, press, user } from '../../support/app';
import {
  calls,
  changeSettings,
  failWith,
  intercept,
  sandboxAnswer,
  world,
} from '../../support/backend';
import { showMenus } from '../../support/menus';

const section = async (title) =>
  (await screen.findByText(title, { selector: 'h2, h2 a' })).closest('section');

async function expectFigure(title, text) {
  const figure = await section(title);
  await waitFor(() => expect(figure).toHaveTextContent(text));
  return within(figure);
}

const daysFromNow = (days) => new Date(Date.now() + days * DAY_MS).toISOString();

const request = (identifier, status, totalCost, daysOld, chosenAction) => ({
  identifier,
  type: 'LOANREQ',
  status,
  chosenAction,
  createdDate: daysOld && daysFromNow(-daysOld),
  details: { loanRequestDetails: { businessName: `Shop ${identifier}`, totalCost } },
});

test.each([
  [
    'owner',
    '/asha-foods',
    'dprreq-dash loanreq-dash investreq-dash appointment-dash user-govtscheme course-dash',
  ],
  ['partner', '/asha-foods', 'dprreq-dash appointment-dash user-govtscheme course-dash'],
  ['investor', '/indus-angels', 'investreq-wq-dash-inv appointment-dash'],
  ['incubator', '/launchpad-hub', 'course-dash investreq-wq-dash-inv appointment-dash'],
  ['partner', '/deccan-partners', 'orgunits investreq-wq-dash loanreq-wq-dash booking-dash'],
  [
    'root',
    '/ibc',
    'mapcp investreq-wq-dash loanreq-wq-dash dprreq-wq-dash booking-dash govtscheme-dash course-dash faq-dash',
  ],
  [
    'system',
    '/system',
    'users config-dash org-workqueue-dash document-dash orgunits orgusers booking-dash',
  ],
])('the tiles of %s in %s', async (person, unit, pages) => {
  await openApp(unit, { as: person });
  const links = (await section(/^(Services|Go to)$/)).querySelectorAll('a');
  expect([...links].map(({ pathname }) => pathname)).toEqual(
    pages.split(' ').map((page) => `${unit}/${page}`),
  );
});

test('a request that the backend has taken twice is counted once', async () => {
  intercept('GET /workorder', async ({ request }) => {
    const { items } = await (await sandboxAnswer(request)).json();
    return Response.json({ items: [...items, ...items] });
  });
  await openApp('/asha-foods/dashboard', { as: 'owner' });
  await expectFigure('Your loan requests', '3 sent');
});

test('an owner sees their requests and their next meeting', async () => {
  const items = [-1, 9, 2].map((days) => ({
    identifier: `in${days}`,
    description: `In ${days} days`,
    appointmentStartTime: daysFromNow(days),
  }));
  intercept('GET /booking', () => Response.json({ items }));
  await openApp('/asha-foods/dashboard', { as: 'owner' });
  await expectFigure('Your loan requests', /3 sent1 under review1 approved1 rejected/);
  const meeting = await expectFigure('Next meeting', 'In 2 days');
  expect(meeting.getByText('In 2 days')).toHaveAttribute('href', '/asha-foods/booking/in2');
});

test('a reviewer sees what waits, its total, the oldest and the pipeline', async () => {
  const items = [
    request('a', 'OPEN', 5_00_000, 3),
    request('b', 'INPROGRESS', '250000', 12),
    request('c', 'CLOSED', 9_00_000, 40, 'APPROVED'),
    request('d', 'ASSIGNED', null, null),
  ];
  intercept('GET /work', ({ request }) => {
    const { type, status } = Object.fromEntries(new URL(request.url).searchParams);
    return Response.json({
      items: items.filter((item) => item.type === type && item.status === status),
    });
  });
  await openApp('/deccan-partners/cp-user-home', { as: 'partner' });
  const loans = await expectFigure(
    'Loans waiting',
    '3 for projects costing ₹7,50,000Oldest: Shop b, 12 days ago',
  );
  expect(loans.getByText('Shop b')).toHaveAttribute(
    'href',
    '/deccan-partners/loanreq-wq-dash?tab=1&allStatus=any&identifier=b',
  );
  await expectFigure('Investments waiting', 'Nothing is waiting.');
  await screen.findByLabelText('Open: 1, Assigned: 1, In progress: 1, Approved: 1, Rejected: 0');
  // Four statuses of each kind of request. The inbox shares them.
  expect(calls('GET /work')).toHaveLength(8);
});

test('an investor’s figure counts the list that it links to', async () => {
  await openApp('/indus-angels/inv-user-home', { as: 'investor' });
  const figure = await expectFigure('Open investment requests', 'Oldest');
  const count = figure.getByText(/^\d+$/).textContent;
  expect(calls('GET /work')[0].query).toEqual({
    type: 'INVESTMENTREQ',
    status: 'OPEN',
    parentOuId: 'deccan-partners',
  });
  await press('Open investment requests');
  expect(await screen.findByText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();
});

test('a unit with no funding sees its open tasks', async () => {
  const items = ['a', 'b'].map((identifier) => ({ identifier, type: 'Task', status: 'OPEN' }));
  intercept('GET /work', () => Response.json({ items }));
  await openApp('/system/dashboard', { as: 'system' });
  await expectFigure('Open tasks', '2 not yet assigned');
  await expectFigure('Next meeting', 'None booked');
  expect(calls('GET /work')[0].query).toEqual({ type: 'Task', status: 'OPEN' });
});

test('one failed figure leaves the others, and retries by itself', async () => {
  intercept('GET /booking', failWith(400, { error: 'No diary' }), { once: true });
  await openApp('/asha-foods/dashboard', { as: 'owner' });
  const meeting = await expectFigure('Next meeting', 'No diary');
  await expectFigure('Your loan requests', '3 sent');
  await press('Retry', meeting);
  await expectFigure('Next meeting', 'Meeting requested by Asha Foods');
});

test('the profile pages show the real records', async () => {
  showMenus();
  await openApp('/asha-foods/my-profile', { as: 'owner' });
  await screen.findByText('Asha Foods', { selector: 'dd' });
  expect(screen.getByText('+91 90000 00001')).toBeVisible();
  expect(screen.getByText('Subscribed')).toBeVisible();
  await press('Company profile');
  expect(await screen.findByText('Millet snacks and ready mixes')).toBeVisible();
  expect(screen.getByText('Belongs to').nextSibling).toHaveTextContent('Deccan Partners');
});

test('a connected app opens with a fresh token and no referrer', async () => {
  showMenus();
  changeSettings({ BIZSETU_CRM_URL: 'https://crm.example.com/start?lang=en' });
  const follow = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await openApp('/asha-foods/hrmapp-dash', { as: 'owner' });
  await screen.findByText('HRM is not connected');
  const bar = screen.getByLabelText('Business tools');
  expect(bar).toHaveTextContent(/^CRM$/);

  const refreshesBefore = calls('POST /_sandbox/cognito').length;
  await user.click(within(bar).getByText('CRM'));
  await waitFor(() => expect(follow).toHaveBeenCalled());
  const [{ href, rel, target }] = follow.mock.contexts;
  const [address, token] = href.split('&token=');
  expect([address, rel, target]).toEqual([
    'https://crm.example.com/start?lang=en',
    'noreferrer',
    '',
  ]);
  expect(await readToken(world, token, 'id')).toMatchObject({ email: 'owner@example.com' });
  expect(calls('POST /_sandbox/cognito').length).toBeGreaterThan(refreshesBefore);
});

test('only a business has the bar, but any unit can open a connected app’s page', async () => {
  showMenus();
  changeSettings({ BIZSETU_ACCOUNTS_URL: 'https://books.example.com' });
  await openApp('/launchpad-hub/apps/accounting', { as: 'incubator' });
  expect(await screen.findByLabelText('Open Accounts')).toBeVisible();
  expect(screen.queryByLabelText('Business tools')).toBeNull();
});
