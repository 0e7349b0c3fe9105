import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { UNIT } from '@/sandbox/records';
import { address, expectAddress, openApp, reloadApp } from '../support/app';
import { calls, failWith, holdBack, intercept, world } from '../support/backend';

const PAGE = '/asha-foods/notifications';
const KEY = 'bizsetu:owner%40example.com:unit:asha-foods';
const CHAIN = ['system', 'ibc', 'deccan-partners', 'asha-foods'];

const remembered = () => JSON.parse(localStorage.getItem(KEY))?.value;

const remember = (changes) =>
  localStorage.setItem(KEY, JSON.stringify({ version: 1, value: { ...remembered(), ...changes } }));

async function visitOnce(path = PAGE) {
  await openApp(path, { as: 'owner' });
  await screen.findByRole('navigation', { name: 'Main' });
}

test('a unit that now refuses the user shows nothing, and is forgotten', async () => {
  await visitOnce();
  await screen.findByText('Loan request approved');
  intercept('GET /orgunit/asha-foods', failWith(403, { message: 'Forbidden' }));
  const release = holdBack('GET /orgunit/asha-foods');
  const before = calls('GET /notification').length;

  let leaked = false;
  await reloadApp();
  const watcher = new MutationObserver(() => {
    leaked ||= document.body.textContent.includes('Loan request approved');
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  await waitFor(() => expect(calls('GET /notification').length).toBeGreaterThan(before));
  expect(screen.getByText('Shared by everyone in Asha Foods.')).not.toBeVisible();

  release();
  await expectAddress('/permission-error');
  watcher.disconnect();
  expect(leaked).toBe(false);
  expect(remembered()).toBeUndefined();
});

test('a unit that has moved is read again with its new chain', async () => {
  await visitOnce();
  const moved = ['system', 'ibc', 'asha-foods'];
  world.db.put(UNIT, 'asha-foods', { ...world.db.get(UNIT, 'asha-foods'), ouidChain: moved });

  await reloadApp();
  expect(await screen.findByText('Loan request approved')).toBeVisible();
  expect(calls('GET /notification').at(-1).headers['x-ouidchain']).toBe(moved.join());
  expect(remembered().chain).toEqual(moved);
});

test('an out-of-date home or chain sends nobody to the wrong page', async () => {
  await visitOnce();
  remember({ configs: [{ identifier: 'core', config: { home: 'teams' } }] });
  await openApp('/asha-foods');
  await screen.findByRole('heading', { name: /^Welcome, Asha/ });

  remember({ chain: ['elsewhere'] });
  await openApp('/asha-foods/teams');
  await screen.findByRole('heading', { name: 'Teams' });
  expect(address()).toBe('/asha-foods/teams');
  expect(remembered().chain).toEqual(CHAIN);
});

test('a unit that cannot be checked says so, and shows no page', async () => {
  await visitOnce();
  intercept('GET /orgunit/asha-foods', failWith(400, { message: 'Not now' }));
  await reloadApp();
  await screen.findByText('Could not open this unit');
  expect(screen.queryByText('Loan request approved')).toBeNull();
});

test('an unreadable entry is ignored, and replaced', async () => {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, value: { chain: 7, configs: [null] } }));
  await visitOnce();
  expect(remembered()).toMatchObject({ chain: CHAIN, name: 'Asha Foods', type: 'biz' });
});
