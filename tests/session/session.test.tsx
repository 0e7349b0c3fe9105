import { screen, waitFor, within } from '@testing-library/dom';
import { beforeEach, expect, test, vi } from 'vitest';
import { SIGN_IN } from '@/sandbox/cognito/tokens';
import { PROFILE, saveProfile } from '@/sandbox/records';
import { address, expectAddress, fill, openApp, PASSWORD, press, user } from '../support/app';
import { calls, failWith, holdBack, intercept, world } from '../support/backend';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

const QUEUE = '/deccan-partners/loanreq-wq-dash?tab=1';

const revokeSignIns = () =>
  world.db.find(SIGN_IN).forEach(({ token }) => world.db.remove(SIGN_IN, token));

/** Only the app's minute-long intervals are faked, so that everything else runs as usual. */
function controlMinutes() {
  const setInterval = vi.spyOn(globalThis, 'setInterval');
  return () => setInterval.mock.calls.forEach(([tick, ms]) => ms === 60_000 && tick());
}

test('start-up asks for the profile and the unit at once', async () => {
  const release = holdBack('GET /userprofile/:id');
  await openApp('/asha-foods/notifications', { as: 'owner' });
  await screen.findByText('Shared by everyone in Asha Foods.');
  release();

  const [{ headers }] = calls('GET /orgunit/asha-foods');
  expect([headers['x-ouid'], headers['x-ouidchain']]).toEqual(['asha-foods', undefined]);
  expect(calls('GET /config')[0].headers['x-ouidchain']).toBe(
    'system,ibc,deccan-partners,asha-foods',
  );
  expect(calls('GET /userprofile/owner@example.com')).toHaveLength(1);
});

test('a role that is taken away reaches the user at the next refresh', async () => {
  const passAMinute = controlMinutes();
  await openApp(QUEUE, { as: 'partner' });
  await screen.findByText('Asha Foods');
  saveProfile(world, { ...world.db.get(PROFILE, 'partner@example.com'), policies: [] });
  passAMinute();
  await expectAddress('/permission-error');
});

test('an expired token is replaced before the request that needs it', async () => {
  await openApp('/asha-foods/notifications', { as: 'owner' });
  await screen.findByText('Loan request approved');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 3_600_000, shouldAdvanceTime: true });

  await press('Loan');
  expect(await screen.findByText('Loan application is under review')).toBeVisible();
  expect(calls('GET /workorder')).toHaveLength(1);
});

test('a refused call does not log the user out', async () => {
  intercept('GET /work', failWith(403, { message: 'Forbidden' }));
  await openApp(QUEUE, { as: 'partner' });
  expect(await screen.findByText('Could not load loan requests')).toBeVisible();
  expect(address()).toBe(QUEUE);
});

test('an expired sign-in goes to login and remembers the page', async () => {
  const passAMinute = controlMinutes();
  await openApp(QUEUE, { as: 'partner' });
  await screen.findByText('Asha Foods');
  revokeSignIns();
  passAMinute();
  await expectAddress(`/login?redirect=${encodeURIComponent(QUEUE)}`);
  expect(await screen.findByText(/Your sign-in has expired/)).toBeVisible();
});

test('an expired sign-in keeps a page that has unsaved work, and sends nothing', async () => {
  const passAMinute = controlMinutes();
  await openApp(QUEUE, { as: 'partner' });
  await user.click(await screen.findByText('Asha Foods'));
  await fill({ 'Add a comment': 'Half a thought' });
  revokeSignIns();
  passAMinute();

  const dialog = (await screen.findByText('Your sign-in has expired')).closest('[role=dialog]');
  await fill({ Password: PASSWORD }, within(dialog));
  await press('Login');
  await waitFor(() => expect(dialog).not.toBeInTheDocument());
  expect(screen.getByRole('textbox', { name: 'Add a comment' })).toHaveValue('Half a thought');
  expect(calls('POST /workline')).toEqual([]);
});

test('a sign-in that is found expired by Save keeps the form', async () => {
  await openApp('/asha-foods/create-work', { as: 'owner' });
  await fill({ Title: 'Half a task' });
  revokeSignIns();
  intercept('POST /work', failWith(401, { message: 'Unauthorized' }));
  await user.type(screen.getByLabelText('Title'), '{Enter}');

  expect(await screen.findByText('Your sign-in has expired')).toBeVisible();
  expect(address()).toBe('/asha-foods/create-work');
  expect(screen.getByLabelText('Title')).toHaveValue('Half a task');
});

test('logout revokes the sign-in and leaves no token behind', async () => {
  await openApp('/asha-foods/notifications', { as: 'owner' });
  await user.click(await screen.findByLabelText('Account: Asha Kulkarni'));
  await press('Logout');
  await screen.findAllByText('Login');
  expect(world.db.find(SIGN_IN)).toEqual([]);
  expect(Object.keys(localStorage).filter((key) => key.includes('Token'))).toEqual([]);
});
