import { screen, within } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { notify } from '@/sandbox/api/notifications';
import { dialogCloses, expectColumn, openApp, press, user } from '../../support/app';
import { calls, failWith, intercept, world } from '../../support/backend';
import { showMenus } from '../../support/menus';

beforeEach(showMenus);

/** Each name is followed by its date, which only a phone shows. */
const expectNames = (...names) =>
  expectColumn(
    'name',
    names.map((name) => expect.stringMatching(`^${name}\\d`)),
  );

beforeEach(async () => {
  for (const [day, notifName, status] of [
    [1, 'Old news', 'CLOSED'],
    [2, 'Visit booked', 'OPEN'],
    [3, 'Papers due', 'OPEN'],
  ]) {
    const createdDate = `2026-03-0${day}T10:00:00Z`;
    notify(world, 'kaveri-looms', { notifName, status, createdDate, notifActionName: 'Got it' });
  }
  await openApp('/kaveri-looms/notifications', { as: 'owner' });
  await expectNames('Papers due', 'Visit booked');
});

test('the bell counts the open ones, and View All adds the closed', async () => {
  expect(screen.getByLabelText('Notifications, 2 open')).toHaveTextContent('2');
  await user.click(screen.getByLabelText('View all notifications'));
  await expectNames('Papers due', 'Visit booked', 'Old news');

  await user.click(screen.getByText('Old news'));
  await screen.findByRole('dialog', { name: 'Old news' });
  expect(screen.queryByText('Got it')).toBeNull();
});

test('the action button closes a notification and its drawer', async () => {
  await user.click(screen.getByText('Papers due'));
  await press('Got it');
  await expectNames('Visit booked');
  await dialogCloses();
  expect(screen.getByLabelText('Notifications, 1 open')).toBeVisible();
  expect(calls('PUT /notification/')[0].body).toEqual({
    data: expect.objectContaining({ notifName: 'Papers due', status: 'CLOSED' }),
  });
});

test('Close all asks first, and carries on from where a failure stopped it', async () => {
  intercept('PUT /notification/:id', failWith(500, { error: 'Busy' }), { once: true });
  await press('Close all');
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByText(/for everyone in Kaveri Looms/)).toBeInTheDocument();
  expect(calls('PUT')).toEqual([]);

  await press('Close all', dialog);
  await dialog.findByText('1 of 2 were closed. Busy');
  await press('Close all', dialog);
  expect(await screen.findByText('You are all caught up')).toBeInTheDocument();
  expect(calls('PUT')).toHaveLength(3);
});
