import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { CONFIG } from '@/sandbox/records';
import { column, expectAddress, goTo, openApp, press, user } from '../../support/app';
import { calls, intercept, world } from '../../support/backend';

test('activating core is an update, and takes effect even if the first read after it is stale', async () => {
  const stale = world.db.find(CONFIG, { seenBy: 'ibc' });
  const before = world.db.get(CONFIG, 'ibc/core');
  await openApp('/ibc/config-dash', { as: 'root' });
  await user.click(await screen.findByText('ibc/core.json'));
  intercept('GET /config', () => Response.json({ items: stale }), { once: true });
  await press('Activate core');
  await waitFor(() => expect(column('state')).not.toContain('Changed'));

  const [{ query, body }] = calls('PUT /config/core');
  expect(query).toEqual({ updateArtifact: 'true' });
  expect(body).toMatchObject({
    createdBy: before.createdBy,
    createdDate: before.createdDate,
    modifiedBy: 'root@example.com',
  });

  goTo('/ibc');
  await expectAddress('/ibc/loanreq-wq-dash');
  goTo('/ibc/edit-orguser/gurpreet@example.com');
  await user.click(await screen.findByLabelText('Remove User'));
  expect(screen.getByLabelText('Org role')).toHaveTextContent('Auditor');
  expect(screen.getByLabelText('Application')).toHaveTextContent('Sales Pro');
});

test('activating a new file is a create, and its JSON can be read', async () => {
  await openApp('/system/config-dash', { as: 'system' });
  await user.click(await screen.findByText('system/salespro.json'));
  await press('Activate salespro');
  await user.click(await screen.findByText('salespro'));
  expect(within(await screen.findByRole('dialog')).getByText(/"value": "seller"/)).toBeVisible();
  expect(calls('PUT /config/salespro')[0].query).toEqual({ createArtifact: 'true' });
});
