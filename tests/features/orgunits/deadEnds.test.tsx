import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { notify } from '@/sandbox/api/notifications';
import { fill, openApp, press, user } from '../../support/app';
import { calls, changeStored, findStored, holdBack, world } from '../../support/backend';
import { showMenus } from '../../support/menus';

test.each([
  ['owner', '/asha-foods/edit-orguser/owner@example.com', 'Remove Admin', { 'Org role': 'User' }],
  ['system', '/system/edit-user/system@example.com', /^Remove .*Admin$/, {}],
])('%s, as the last admin, cannot give up the role', async (as, path, role, instead) => {
  await openApp(path, { as });
  await user.click(await screen.findByLabelText(role));
  await fill(instead);
  await press('Update');
  await screen.findByText('You are the only admin. Make someone else an admin first.');
  expect(calls('PUT')).toEqual([]);
});

test('a person’s page says who can remove them', async () => {
  await openApp('/asha-foods/orguser/staff@example.com', { as: 'owner' });
  expect(
    await screen.findByText(/Only the platform’s system admin can remove a person/),
  ).toBeVisible();
});

test('deleting a partner names its businesses', async () => {
  await openApp('/ibc/orgunit/konkan-advisors', { as: 'root' });
  await press('Delete');
  expect(await screen.findByText(/still under it.*Malabar Tools/)).toBeVisible();
});

test('a unit that is marked for deletion says so', async () => {
  changeStored('unit', 'kaveri-looms', { markedForDeletion: true });
  await openApp('/kaveri-looms/teams', { as: 'owner' });
  expect(await screen.findByText(/This unit is marked for deletion/)).toBeVisible();
});

test('an incubator is listed as one, and not as a branch', async () => {
  await openApp('/ibc/orgunits?type=incubators', { as: 'root' });
  await screen.findByText('Launchpad Hub');
  await press('Branches', within(screen.getByRole('tablist')));
  await screen.findByText('No branches found');
});

test('the switcher searches 200 units, and reads only the names that it shows', async () => {
  showMenus();
  const policies = Array.from({ length: 200 }, (_, index) => `biz_shop-${index}=user`);
  changeStored('profile', 'staff@example.com', { policies: ['biz_asha-foods=user', ...policies] });
  await openApp('/asha-foods/teams', { as: 'staff' });
  await user.click(await screen.findByLabelText('Switch unit: Asha Foods'));
  await fill({ 'Search units': 'shop 199' });
  expect((await screen.findByRole('menuitem')).pathname).toBe('/shop-199');
  await waitFor(() => expect(calls('GET /orgunit/shop-')).toHaveLength(12));
});

test('closing many notifications shows progress, and can be cancelled', async () => {
  showMenus();
  for (let index = 0; index < 40; index++) notify(world, 'kaveri-looms', { notifName: 'News' });
  let started = 0;
  const release = holdBack('PUT /notification/:id', () => ++started > 10);
  await openApp('/kaveri-looms/notifications', { as: 'owner' });
  await press('Close all');
  const dialog = within(await screen.findByRole('dialog'));
  await press('Close all', dialog);
  await dialog.findByText(/10 of 40 closed/);
  await press('Cancel', dialog);
  release();
  await screen.findByLabelText('Notifications, 26 open');
  expect(findStored('notification', { notifName: 'News', status: 'CLOSED' })).toHaveLength(14);
});
