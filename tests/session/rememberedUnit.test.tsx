import { screen, waitFor } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { UNIT } from '@/sandbox/records';
import { address, expectAddress, openApp, reloadApp } from '../support/app';
import { calls, failWith, holdBack, intercept, world } from '../support/backend';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

const PAGE = '/asha-foods/notifications';
const TICKETS = '/asha-foods/apps/ticketapp?tab=1';
const KEY = 'bizsetu:owner%40example.com:unit:asha-foods';
const CHAIN = ['system', 'ibc', 'deccan-partners', 'asha-foods'];

const remembered = () => JSON.parse(localStorage.getItem(KEY))?.value;

const remember = (changes) =>
  localStorage.setItem(KEY, JSON.stringify({ version: 1, value: { ...remembered(), ...changes } }));

const ticketCalls = () => calls('GET /work').filter(({ query }) => query.type === 'Ticket');

const firstRow = async () => (await screen.findAllByRole('gridcell'))[0];

async function visitOnce(path = PAGE) {
  await openApp(path, { as: 'owner' });
  await screen.findByRole('navigation', { name: 'Main' });
}

test('a page’s lists are asked for once, beside the unit’s configuration on a first visit', async () => {
  const release = holdBack('GET /config');
  await openApp(`${TICKETS}&myStatus=done`, { as: 'owner' });
  await waitFor(() => expect(ticketCalls()).toHaveLength(2));

  release();
  await firstRow();
  expect(
    ticketCalls()
      .map(({ query }) => query.status)
      .sort(),
  ).toEqual(['DONE', 'OPEN']);
  expect(ticketCalls()[0].headers['x-ouidchain']).toBe(CHAIN.join());
});

test('a page whose lists were asked for with an out-of-date configuration asks again', async () => {
  await visitOnce();
  remember({ configs: [{ identifier: 'ticketapp', config: { workItem: 'Bug' } }] });
  await openApp(TICKETS);
  expect(await firstRow()).toBeVisible();
});

test('a unit that now refuses the user shows nothing, and is forgotten', async () => {
  await visitOnce(TICKETS);
  await firstRow();
  intercept('GET /orgunit/asha-foods', failWith(403, { message: 'Forbidden' }));
  const release = holdBack('GET /orgunit/asha-foods');

  let leaked = false;
  await reloadApp();
  const watcher = new MutationObserver(() => {
    leaked ||= /Issue tracker|Asha Foods/.test(document.body.textContent);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  await waitFor(() => expect(ticketCalls()).toHaveLength(4));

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

test('the entry of an earlier release, which also held a name and a type, is used', async () => {
  await visitOnce();
  remember({ name: 'Asha Foods', type: 'biz' });
  const release = holdBack('GET /orgunit/asha-foods');
  await openApp(TICKETS);
  await waitFor(() => expect(ticketCalls()).toHaveLength(2));
  release();
  await firstRow();
});

test('an unreadable entry is ignored, and replaced', async () => {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, value: { chain: 7, configs: [null] } }));
  await visitOnce();
  expect(remembered()).toMatchObject({ chain: CHAIN });
});
