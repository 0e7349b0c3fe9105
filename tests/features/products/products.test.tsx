import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { address, expectAddress, fill, openApp, press, user } from '../../support/app';
import { calls } from '../../support/backend';

test('a visitor reads the products, with no token and no controls', async () => {
  await openApp('/products');
  expect(await screen.findByText('Solar water heater')).toBeVisible();
  expect(screen.queryByLabelText(/^(Edit|Delete) /)).toBeNull();
  expect(calls('GET /products')[0].headers.authorization).toBeUndefined();
});

test('/admin adds, renames and deletes in the default unit', async () => {
  await openApp('/admin', { as: 'root' });
  await screen.findByText('Solar water heater');
  await press('Add product');
  await fill({ 'Product id': 'ep-101', Name: 'Wind pump' });
  await press('Save');
  expect(await screen.findByText('Another product has this id.')).toBeVisible();
  await fill({ 'Product id': 'EP-200' });
  await press('Save');

  await user.click(await screen.findByLabelText('Edit Wind pump'));
  await fill({ Name: 'Wind pump, 2 HP' });
  await press('Save');
  await user.click(await screen.findByLabelText('Delete Wind pump, 2 HP'));
  await press('Delete', within(await screen.findByRole('dialog')));
  await waitFor(() => expect(screen.queryByText('Wind pump, 2 HP')).toBeNull());

  expect(calls('POST /products/EP-200')[0]).toMatchObject({
    body: { id: 'EP-200', productname: 'Wind pump' },
    headers: { 'x-ouid': 'ibc' },
  });
  expect(calls('PATCH /products/EP-200')[0].body.productname).toBe('Wind pump, 2 HP');
  expect(address()).toBe('/admin');
});

test.each(['owner', 'new'])('/admin refuses %s', async (person) => {
  await openApp('/admin', { as: person });
  await expectAddress('/permission-error');
});
