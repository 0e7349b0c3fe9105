import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { CONFIG, saveConfig, saveUnit, UNIT } from '@/sandbox/records';
import { expectAddress, fill, openApp, press, user } from '../../support/app';
import { as, calls, world } from '../../support/backend';

const cards = () => [...document.querySelectorAll('article')].map((card) => card.ariaLabel);
const expectCards = (names) => waitFor(() => expect(cards()).toEqual(names));

test('a branch is created, edited and marked for deletion, with the entity rule’s flag', async () => {
  const core = world.db.get(CONFIG, 'asha-foods/core');
  const entityRules = { orgunit: { publishToApiTopic: { actions: ['D'] } } };
  saveConfig(world, 'asha-foods', { ...core, config: { entityRules } });

  await openApp('/asha-foods/register-orgunit', { as: 'owner' });
  await fill({ Name: ' बेलगावी depot ' });
  await press('Register');
  await expectCards(['Asha Foods Hubballi', 'बेलगावी depot']);
  expect(calls('POST /orgunit')[0]).toMatchObject({
    search: '',
    body: { name: 'बेलगावी depot', description: '' },
  });

  await user.click(screen.getByLabelText('Edit बेलगावी depot'));
  await fill({
    'Mobile (optional)': '+91 98765 43210',
    'GST number (optional)': '29zzzfz9999z1z9',
  });
  expect(screen.queryByLabelText('Name')).toBeNull();
  await press('Update');
  expect(await screen.findByText('+91 98765 43210')).toBeVisible();
  expect(calls('PUT /orgunit/')[0].body).toMatchObject({
    mobile: '9876543210',
    GSTNumber: '29ZZZFZ9999Z1Z9',
    entityType: 'orgunit',
  });
  expect(calls('PUT /orgunit/')[0].body).not.toHaveProperty('markedForDeletion');

  await press('Delete');
  await press(
    'Delete',
    within(await screen.findByRole('dialog', { name: 'Are you sure you want to delete?' })),
  );
  await expectAddress('/asha-foods/orgunits');
  expect(await screen.findByText('Requested for deletion')).toBeInTheDocument();
  expect(calls('DELETE /orgunit/')[0].query).toEqual({ publishToApiTopic: 'true' });
});

test('a partner opens a business by its name, and has a way back up', async () => {
  saveUnit(world, { ...world.db.get(UNIT, 'tunga-dairy'), markedForDeletion: true });
  await openApp('/deccan-partners/orgunits', { as: 'partner' });
  await expectCards([
    'Asha Foods',
    'Hampi Solar',
    'Kaveri Looms',
    'Nandi Prints',
    'Sharavati Clinic',
  ]);
  await fill({ 'Search businesses': 'LOOMS kav' });
  await expectCards(['Kaveri Looms']);

  await press('Kaveri Looms');
  const trail = await screen.findByRole('navigation', { name: 'Units above this one' });
  await waitFor(() => expect(trail).toHaveTextContent(/^Deccan Partners›Kaveri Looms$/));
  await press('Deccan Partners', within(trail));
  await expectAddress('/deccan-partners/cp-user-home');
});

test('a partner’s staff see the businesses and their pages, but can neither enter nor edit them', async () => {
  await openApp('/deccan-partners/orgunits', { as: 'divya' });
  const card = await screen.findByRole('article', { name: 'Asha Foods' });
  expect(within(card).getByRole('link').pathname).toBe('/deccan-partners/client/asha-foods');
  expect((await as('divya', 'deccan-partners')('DELETE /orgunit/asha-foods')).status).toBe(403);
});

test('root finds a business with no partner and maps it', async () => {
  await openApp('/ibc/mapcp', { as: 'root' });
  await user.click(await screen.findByLabelText('Only those with no partner yet'));
  await expectCards(['Kolar Silks']);
  await press('Assign channel partner');
  await fill({ 'New channel partner': 'Konkan Advisors' });
  await press('Update channel partner mapping');

  await expectAddress('/ibc/mapcp');
  expect(await screen.findByRole('article', { name: 'Kolar Silks' })).toHaveTextContent(
    'Konkan Advisors',
  );
  expect(calls('POST /orgunit/kolar-silks')[0]).toMatchObject({
    query: { updateOuChainWith: 'konkan-advisors' },
    body: {},
    headers: { 'x-ouidchain': 'system,ibc' },
  });
});

test('mapping rewrites the chains below, and only root may do it', async () => {
  const call = 'POST /orgunit/asha-foods?updateOuChainWith=konkan-advisors';
  expect((await as('partner', 'deccan-partners')(call, {})).status).toBe(403);
  await as('root', 'ibc')(call, {});
  expect(world.db.get(UNIT, 'asha-foods-hubballi').ouidChain.join()).toBe(
    'system,ibc,konkan-advisors,asha-foods,asha-foods-hubballi',
  );
});

test('the org plan is shown, or said to be missing', async () => {
  await openApp('/ibc/orgplan', { as: 'root' });
  expect(await screen.findByText(/"storageGb": 500/)).toBeVisible();
  world.db.remove({ name: 'orgPlan' }, 'ibc');
  await openApp('/ibc/orgplan');
  expect(await screen.findByText('No plan details found')).toBeVisible();
});
