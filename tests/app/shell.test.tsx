import PointOfSaleOutlinedIcon from '@mui/icons-material/PointOfSaleOutlined';
import { screen, waitFor, within } from '@testing-library/dom';
import { beforeEach, describe, expect, test } from 'vitest';
import { CONFIG, saveConfig } from '@/sandbox/records';
import { expectAddress, fill, goTo, openApp, press, reloadApp, user } from '../support/app';
import { calls, changeStored, failWith, holdBack, intercept, world } from '../support/backend';
import { render } from '../support/render';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

const menu = async () => within(await screen.findByRole('navigation', { name: 'Main' }));

describe('guards', () => {
  test.each([
    ['owner', '/asha-foods/loanreq-wq-dash', 'a business has no queue'],
    ['partner', '/asha-foods/loanreq-dash', 'an inherited role cannot borrow'],
    ['investor', '/indus-angels/loanreq-wq-dash', 'investors do not see loans'],
    ['other', '/asha-foods/notifications', 'there is no role in the unit'],
  ])('%s is refused %s: %s', async (person, path) => {
    await openApp(path, { as: person });
    await expectAddress('/permission-error');
    expect(await screen.findByText('Go to my home')).toBeVisible();
    expect(calls('GET /work')).toEqual([]);
  });

  test('a partner may open one of its businesses, but is not offered its loans', async () => {
    await openApp('/asha-foods/notifications', { as: 'partner' });
    expect(await screen.findByText('Loan request approved')).toBeVisible();
    expect((await menu()).queryByText('Loan')).toBeNull();
  });

  test.each(['/asha-foods/no-such-page', '/दुकान/dashboard'])('%s is not found', async (path) => {
    await openApp(path, { as: 'owner' });
    await expectAddress('/404');
    expect(await screen.findByText('Oops! Page not found.')).toBeVisible();
  });

  test('the permission page offers login to a visitor', async () => {
    await openApp('/permission-error');
    expect(await screen.findByRole('link', { name: 'Login' })).toHaveAttribute('href', '/login');
  });
});

test('the menu marks the section, and the page has a title', async () => {
  await openApp('/asha-foods/create-loanreq', { as: 'owner' });
  expect((await menu()).getByRole('link', { current: 'page' })).toHaveTextContent('Loan');
  expect(document.title).toBe('New loan request · BizSetu');
});

test.each([
  ['owner', [], '/asha-foods/apps/stock'],
  ['staff', ['asha-foods_stock=clerk'], '/asha-foods/apps/stock'],
  ['staff', ['asha-foods_other=clerk', 'kaveri-looms_stock=clerk'], undefined],
])('a configured application is linked for %s with %j as %s', async (person, appPolicies, href) => {
  changeStored('account', `${person}@example.com`, { appPolicies });
  const applications = [
    { id: 'stock', name: 'Stock room', appPath: '/apps/stock', icon: 'point_of_sale' },
  ];
  const core = world.db.get(CONFIG, 'asha-foods/core');
  saveConfig(world, 'asha-foods', { ...core, config: { applications } });
  await openApp('/asha-foods/notifications', { as: person });
  const link = (await menu()).queryByRole('link', { name: 'Stock room' });
  expect(link?.pathname).toBe(href);
  const { container } = render(<PointOfSaleOutlinedIcon />);
  expect(link?.querySelector('svg').innerHTML).toBe(href && container.firstChild.innerHTML);
});

test('Home leads to the configured home page', async () => {
  const core = world.db.get(CONFIG, 'asha-foods/core');
  saveConfig(world, 'asha-foods', { ...core, config: { home: 'teams' } });
  await openApp('/asha-foods/notifications', { as: 'owner' });
  await press('Home', await menu());
  await expectAddress('/asha-foods/teams');
});

test('a late answer for the last unit never shows in the next', async () => {
  const inAshaFoods = ({ headers }) => headers.get('x-ouid') === 'asha-foods';
  await openApp('/asha-foods/register-team', { as: 'owner' });
  await fill({ Name: 'Late team' });
  const releaseWrite = holdBack('POST /team', inAshaFoods);
  await press('Register');
  await waitFor(() => expect(calls('POST /team')).toHaveLength(1));
  const releaseRead = holdBack('GET /team', inAshaFoods);
  goTo('/asha-foods/teams');
  await waitFor(() => expect(calls('GET /team')).toHaveLength(2));
  goTo('/kaveri-looms/teams');
  await screen.findByText('Weaving');
  expect(calls('GET /team').at(-1).headers).toMatchObject({
    'x-ouid': 'kaveri-looms',
    'x-ouidchain': 'system,ibc,deccan-partners,kaveri-looms',
  });

  // No later read is answered, so nothing that leaks can be put right before it is seen.
  holdBack('GET /team', (request) => !inAshaFoods(request));
  releaseRead();
  releaseWrite();
  await screen.findByText('Team registered successfully');
  const teams = within(screen.getByRole('main')).getAllByRole('heading', { level: 3 });
  expect(teams.map((team) => team.textContent)).toEqual(['Weaving']);
});

test('a unit works without its configuration, and says so', async () => {
  intercept('GET /config', failWith(400, { error: 'No table' }), { once: true });
  await openApp('/asha-foods/notifications', { as: 'owner' });
  expect(await screen.findByText('Loan request approved')).toBeVisible();
  const warning = screen.getByText(/Could not load this unit’s configuration/);
  await press('Retry');
  await waitFor(() => expect(warning).not.toBeInTheDocument());
});

test('a page that crashes leaves the shell standing', async () => {
  const item = { identifier: 'n', status: 'OPEN', notifName: 'Odd', notifDetail: { not: 'text' } };
  intercept('GET /notification', () => Response.json({ items: [item] }));
  await openApp('/asha-foods/notifications?identifier=n', { as: 'owner' });
  expect(await screen.findByText('This page could not be shown')).toBeVisible();
  await press('Loan', await menu());
  expect(await screen.findByText('Loan application is under review')).toBeVisible();
});

test('the choice of dark is remembered for the user', async () => {
  await openApp('/asha-foods/notifications', { as: 'owner' });
  await user.click(await screen.findByLabelText('Account: Asha Kulkarni'));
  await press('Dark');
  await reloadApp();
  await screen.findByLabelText('Account: Asha Kulkarni');
  await waitFor(() => expect(document.documentElement).toHaveAttribute('data-dark'));
});
