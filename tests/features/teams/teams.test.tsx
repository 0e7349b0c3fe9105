import { screen } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { saveTeam } from '@/sandbox/api/teams';
import { expectAddress, expectColumn, fill, openApp, press, user } from '../../support/app';
import { as, calls, world } from '../../support/backend';

describe('teams', () => {
  test('are found by every word, with a mark on one that is to be deleted', async () => {
    saveTeam(world, 'asha-foods', {
      identifier: 'old',
      name: 'Old sales desk',
      markedForDeletion: true,
    });
    await openApp('/asha-foods/teams?q=desk+SALES', { as: 'staff' });
    const card = (await screen.findByText('Old sales desk')).closest('[role=listitem]');
    expect(card).toHaveTextContent('Requested for deletion');
    expect(card.parentElement.children).toHaveLength(1);
    expect(screen.queryByText('Add a team')).toBeNull();
    expect(calls('GET /team')[0].query).toEqual({ parentOuId: 'asha-foods' });
  });

  test('an edit checks the phone, and sends the team as read plus the changes', async () => {
    const team = { identifier: 'x', name: 'Dispatch', unknownToUs: 1 };
    saveTeam(world, 'asha-foods', team);
    await openApp('/asha-foods/edit-team/x', { as: 'owner' });
    await fill({ 'Mobile (optional)': '12345', 'E-mail (optional)': ' x@example.com ' });
    await press('Update');
    await screen.findByText('Phone number not valid');

    await fill({ 'Mobile (optional)': '+91 98765-43210' });
    await press('Update');
    await expectAddress('/asha-foods/team/x');
    expect(await screen.findByText('+91 98765 43210')).toBeVisible();
    expect(calls('PUT /team/').map(({ body }) => body)).toEqual([
      { ...team, emailId: 'x@example.com', mobile: '9876543210' },
    ]);
  });

  test.each([
    ['credit/board', 'No team details found'],
    ['production/teamuser/staff@example.com', 'No user details found'],
  ])('team/%s, which is not there, says so', async (path, message) => {
    await openApp(`/asha-foods/team/${path}`, { as: 'owner' });
    expect(await screen.findByText(message)).toBeVisible();
  });
});

describe('team users', () => {
  test('a lead who is no admin adds one, who needs a role', async () => {
    await openApp('/asha-foods/create-team-user/production', { as: 'lakshmi' });
    await fill({ User: 'staff@example.com' });
    await press('Create');
    await screen.findByText('No role selected');
    await fill({ Role: 'Member' });
    await press('Create');

    await expectColumn('name', ['Asha Kulkarni', 'Lakshmi Iyer', 'Sameer Shaikh']);
    const [{ body, headers }] = calls('POST /teamuser');
    expect(headers['x-teamid']).toBe('production');
    expect(body).toMatchObject({
      username: 'staff@example.com',
      roles: ['member'],
      teamId: 'production',
      ouid: 'asha-foods',
    });
  });

  test('a lead of one team cannot edit another’s', async () => {
    await openApp('/asha-foods/team/sales/edit-teamuser/staff@example.com', { as: 'lakshmi' });
    await expectAddress('/permission-error');
    const user = { username: 'lakshmi@example.com', roles: ['lead'] };
    const answer = await as('lakshmi', 'asha-foods')('POST /teamuser', user, {
      'x-teamid': 'sales',
    });
    expect(answer.status).toBe(403);
  });

  test('changing roles keeps the policies for other teams', async () => {
    await openApp('/asha-foods/team/production/edit-teamuser/owner@example.com', { as: 'owner' });
    await fill({ Roles: 'Member' });
    expect(screen.getByText('Role already added')).toBeVisible();
    await user.click(screen.getByLabelText('Remove Member'));
    await press('Update');
    await screen.findByText('No role selected');

    await fill({ Roles: 'Lead', 'Full name': 'Asha K' });
    await press('Update');
    await expectAddress('/asha-foods/team/production/teamuser/owner@example.com');
    expect(await screen.findByText('Lead', { selector: 'dd' })).toBeVisible();
    expect(calls('PUT /teamuser/owner@example.com')[0].body).toMatchObject({
      name: 'Asha K',
      roles: ['lead'],
      policies: ['asha-foods_sales=lead', 'asha-foods_production=lead'],
    });
  });
});
