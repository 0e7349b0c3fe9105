import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { ACCOUNT } from '@/sandbox/cognito/accounts';
import { PROFILE, saveProfile } from '@/sandbox/records';
import {
  expectAddress,
  expectColumn,
  fill,
  openApp,
  press,
  reloadApp,
  user,
} from '../../support/app';
import { as, calls, changeStored, failWith, intercept, world } from '../../support/backend';
import { showMenus } from '../../support/menus';

const NEW_USER = {
  'Full name': 'Ravi Kumar',
  Phone: '098765-43210',
  Password: 'Welcome#2027',
  'Confirm password': 'Welcome#2027',
};

const signUps = () =>
  calls('POST /_sandbox/cognito').filter(({ headers }) =>
    headers['x-amz-target'].endsWith('.SignUp'),
  );
const policiesOf = (username) => world.db.get(PROFILE, username).policies;

async function check(username) {
  await fill({ Username: username });
  await press('Check');
}

async function confirmNoAdminIn(...unitNames) {
  const dialog = within(await screen.findByRole('dialog', { name: 'Remove the only admin?' }));
  expect(dialog.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual(unitNames);
  expect([...calls('PUT /'), ...calls('DELETE /')]).toEqual([]);
  await press('Remove the only admin', dialog);
}

async function addAppRole(application, role) {
  await fill({ Application: application, 'Application role': role });
  await press('Add role');
}

describe('adding an org user', () => {
  test('someone new gets an account, a profile and roles, and a failure half-way resumes', async () => {
    showMenus();
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check(' ravi+work@example.com ');
    await fill({ ...NEW_USER, 'Org role': 'User' });
    await addAppRole('Issue Tracker', 'Manager');

    intercept('POST /userprofile', failWith(500, { error: 'First fault' }), { once: true });
    intercept('POST /appuser', failWith(500, { error: 'Second fault' }), { once: true });
    for (const fault of ['First fault', 'Second fault']) {
      await press('Add');
      await screen.findByText(fault);
    }
    await press('Add');
    await expectAddress('/asha-foods/orgusers');
    expect(await screen.findByText('Ravi Kumar')).toBeVisible();

    expect([
      signUps().length,
      calls('POST /userprofile').length,
      calls('POST /orguser').length,
    ]).toEqual([1, 2, 1]);
    expect(calls('POST /orguser')[0].body).toEqual({
      username: 'ravi+work@example.com',
      name: 'Ravi Kumar',
      email: 'ravi+work@example.com',
      phone_number: '+919876543210',
      roles: ['user'],
      policies: ['biz_asha-foods=user'],
    });
    expect(world.db.get(ACCOUNT, 'ravi+work@example.com').appPolicies).toEqual([
      'asha-foods_ticketapp=manager',
    ]);
    expect(screen.getByLabelText('Account: Asha Kulkarni')).toBeVisible();
  });

  test('a role corrected before a retry is the one that is saved', async () => {
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check('divya@example.com');
    await fill({ 'Full name': 'Divya', 'Org role': 'Admin' });
    await addAppRole('Approvals', 'Approver');
    intercept('POST /appuser', failWith(500, { error: 'Fault' }), { once: true });
    await press('Yes');
    await screen.findByText('Fault');
    await fill({ 'Org role': 'User' });
    await press('Yes');
    await expectAddress('/asha-foods/orgusers');
    expect(policiesOf('divya@example.com')).toEqual([
      'cp_deccan-partners=user',
      'biz_asha-foods=user',
    ]);
  });

  test('an account left without a profile is taken up after a reload', async () => {
    intercept('POST /userprofile', failWith(500, { error: 'Fault' }), { once: true });
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    for (const outcome of ['Fault', 'Org user created successfully']) {
      await reloadApp();
      await check('ravi@example.com');
      await fill({ ...NEW_USER, 'Org role': 'User' });
      await press('Add');
      await screen.findByText(outcome);
    }
    expect(policiesOf('ravi@example.com')).toEqual(['biz_asha-foods=user']);
  });

  test.each([
    ['Divya@example.com', 'divya@example.com', /^This user exists already/],
    ['Ravi@Example.com', 'ravi@example.com', /^Nobody has this username/],
  ])('%s is taken as %s', async (typed, username, says) => {
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check(typed);
    expect(await screen.findByText(says)).toBeVisible();
    expect(screen.getByText(username, { selector: 'h2' })).toBeVisible();
  });

  test('someone whose username is no e-mail is added without details that would be ignored', async () => {
    saveProfile(world, { username: 'Ravi', email: 'ravi@example.com', policies: [] });
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check('Ravi');
    await fill({ 'Full name': 'Ravi Kumar', 'Org role': 'User' });
    expect(screen.getByLabelText('E-mail')).toHaveAttribute('readonly');
    expect(screen.getByLabelText('Phone')).toHaveAttribute('readonly');
    await press('Yes');
    await expectAddress('/asha-foods/orgusers');
    expect(calls('POST /orguser')[0].body).not.toHaveProperty('email');
    expect(policiesOf('Ravi')).toEqual(['biz_asha-foods=user']);
  });

  test('someone who exists is added without a password, once a role is chosen', async () => {
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check('divya@example.com');
    await fill({ 'Full name': 'Divya H' });
    expect(screen.queryByLabelText('Password')).toBeNull();
    await press('Yes');
    expect(await screen.findByText('No role selected')).toBeVisible();

    await fill({ 'Org role': 'Admin' });
    await press('Yes');
    await expectAddress('/asha-foods/orgusers');
    expect(policiesOf('divya@example.com')).toEqual([
      'cp_deccan-partners=user',
      'biz_asha-foods=admin',
    ]);
    expect(signUps()).toEqual([]);
  });

  test.each([
    ['User', /^Role already added/],
    ['Admin', /^Policy already exists/],
  ])('a member cannot be added again as %s', async (role, message) => {
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check('staff@example.com');
    await fill({ 'Full name': 'Sameer', 'Org role': role });
    await press('Yes');
    expect(await screen.findByText(message)).toBeVisible();
    expect(calls('POST /orguser')).toEqual([]);
  });
});

describe('editing an org user', () => {
  test('application roles are checked, added and removed', async () => {
    const held = {
      username: 'staff@example.com',
      appId: 'approvals',
      ouid: 'asha-foods',
      roles: ['requester'],
    };
    await as('owner', 'asha-foods')('POST /appuser', held);
    await openApp('/asha-foods/edit-orguser/staff@example.com', { as: 'owner' });

    await press('Add role');
    expect(screen.getByText('No application role selected')).toBeVisible();
    await addAppRole('Approvals', 'Approver');
    expect(screen.getByText('Application already exists in old profile')).toBeVisible();
    await addAppRole('Issue Tracker', 'Manager');
    await addAppRole('Issue Tracker', 'Contributor');
    expect(screen.getByText('Application already exists in policy')).toBeVisible();

    await user.click(screen.getByLabelText('Remove Approvals: Requester'));
    await press('Update');
    await expectAddress('/asha-foods/orguser/staff@example.com');
    await screen.findByText('A user of Asha Foods.');
    expect(await screen.findByText('Issue Tracker: Manager')).toBeVisible();
    expect(screen.queryByText(/^Approvals: /)).toBeNull();
    expect(calls('DELETE /appuser/staff@example.com')[0].headers['x-appid']).toBe('approvals');
  });

  test('demoting a unit’s only admin from above asks first', async () => {
    await openApp('/asha-foods/edit-orguser/owner@example.com', { as: 'partner' });
    await user.click(await screen.findByLabelText('Remove Admin'));
    await fill({ 'Org role': 'User' });
    await press('Update');
    await confirmNoAdminIn('Asha Foods');
    await expectAddress('/asha-foods/orguser/owner@example.com');
    expect(policiesOf('owner@example.com')).toContain('biz_asha-foods=user');
  });

  test('giving up one’s own admin role asks first', async () => {
    showMenus();
    changeStored('profile', 'staff@example.com', { policies: ['biz_asha-foods=admin'] });
    await openApp('/asha-foods/edit-orguser/owner@example.com', { as: 'owner' });
    await user.click(await screen.findByLabelText('Remove Admin'));
    await fill({ 'Org role': 'User' });
    await press('Update');
    await press(
      'Cancel',
      within(await screen.findByRole('dialog', { name: 'Give up your own admin role?' })),
    );
    await screen.findByText('Nothing was changed.');
    expect(calls('PUT /orguser')).toEqual([]);

    await press('Update');
    await press('Remove my admin role');
    await expectAddress('/asha-foods/dashboard');
    await waitFor(() =>
      expect(
        within(screen.getByRole('navigation', { name: 'Main' })).queryByText('Users'),
      ).toBeNull(),
    );
    expect(policiesOf('owner@example.com')).toContain('biz_asha-foods=user');
  });
});

describe('authenticated users', () => {
  test.each([
    ['mary ann', 'mary-ann'],
    ['jean-paul', 'jean-paul'],
    ['a-b c+d@example.com', 'a-b-c+d@example.com'],
  ])('%j is linked as %s, and found again from the link', async (username, segment) => {
    saveProfile(world, { username, name: 'Zed Example' });
    await openApp('/system/authusers?q=zed', { as: 'system' });
    await user.click(await screen.findByText('Zed Example'));
    await expectAddress(`/system/user/${segment}`);
    await reloadApp();
    expect(await screen.findByText(username)).toBeVisible();
    expect(screen.queryByText(/Could not/)).toBeNull();
  });

  test('a policy is removed, and a duplicate refused', async () => {
    await openApp('/system/edit-user/owner@example.com', { as: 'system' });
    await user.click(await screen.findByLabelText('Remove Kaveri Looms: Admin'));
    await fill({ Unit: 'Asha Foods', Role: 'Admin' });
    await press('Add policy');
    expect(screen.getByText('Policy already exists')).toBeVisible();
    await press('Update');
    await confirmNoAdminIn('Kaveri Looms');
    await expectAddress('/system/user/owner@example.com');
    expect(world.db.get(PROFILE, 'owner@example.com')).toMatchObject({
      policies: ['biz_asha-foods=admin'],
      subscriptionStatus: 'subscribed',
    });
  });

  test('deleting one names the units that it leaves with no admin', async () => {
    changeStored('profile', 'staff@example.com', { policies: ['biz_asha-foods=admin'] });
    await openApp('/system/user/owner@example.com', { as: 'system' });
    await screen.findByText(/Kaveri Looms: Admin/);
    await press('Delete');
    await press('Delete', within(await screen.findByRole('dialog')));
    await confirmNoAdminIn('Kaveri Looms');
    await expectAddress('/system/users');
  });

  test('a username with a space is refused at Check, unless someone has it', async () => {
    saveProfile(world, { username: 'mary ann', name: 'Mary Ann' });
    await openApp('/asha-foods/create-org-user', { as: 'owner' });
    await check('ravi kumar');
    await screen.findByText(/A new one can have no spaces/);
    await check('mary ann');
    expect(await screen.findByText('Change username')).toBeVisible();
  });

  test('one is signed up, and deleted', async () => {
    await openApp('/system/create-user', { as: 'system' });
    await check('ravi@example.com');
    await fill(NEW_USER);
    await press('Sign up');
    expect(await screen.findByText('Not verified')).toBeVisible();

    await press('Delete');
    await press('Delete', within(await screen.findByRole('dialog')));
    await expectAddress('/system/users');
    await fill({ 'Search users': 'ra' });
    await waitFor(() => expect(screen.getByText('Prakash Rao')).toBeVisible());
    expect(screen.queryByText('Ravi Kumar')).toBeNull();
  });
});

test('the list shows each member’s roles by name', async () => {
  await openApp('/asha-foods/orgusers', { as: 'owner' });
  await expectColumn('name', ['Asha Kulkarni', 'Lakshmi Iyer', 'Sameer Shaikh']);
  await expectColumn('roles', ['Admin', 'User', 'User']);
});

test.each([
  ['staff', 'asha-foods', 'PUT /orguser/staff@example.com', { name: 'S', roles: ['admin'] }],
  [
    'partner',
    'asha-foods',
    'POST /orguser',
    { username: 'partner@example.com', name: 'P', roles: ['admin'] },
  ],
  ['owner', 'asha-foods', 'GET /userprofile', undefined],
  ['owner', 'asha-foods', 'GET /userprofile/staff@example.com', undefined],
  [
    'system',
    'system',
    'PUT /userprofile/system@example.com',
    { policies: ['biz_asha-foods=admin'] },
  ],
])('the sandbox refuses %s in %s: %s', async (person, ouid, call, body) => {
  expect((await as(person, ouid)(call, body)).status).toBe(403);
});
