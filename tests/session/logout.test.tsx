import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { generate, openAtStep } from '../features/projectReport/reportPage';
import { dialogCloses, fill, openApp, press, user } from '../support/app';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

/** Every entry's name, from the table that declares them. */
const NAMES = [
  ...readFileSync('src/shared/storage/entries.ts', 'utf8').matchAll(
    /^ {2}'?([\w.]+)'?: '(?:work|personal|kept)',$/gm,
  ),
].map(([, name]) => name);

/** These hold ids, times and choices of display, and nothing that she typed. */
const IMPERSONAL = {
  colourMode: 'dark',
  courseProgress: { course: { chapters: {}, chapterIds: [] } },
  investorVisit: { latest: { at: 1, newest: 1 } },
  language: 'en',
  menuCollapsed: true,
  paymentOrders: [{ order_id: 'order' }],
};

const PERSONAL = {
  name: 'Asha Kulkarni',
  phone: '9876543210',
  street: '5 Weavers Colony',
  category: 'minority',
  sales: '7,77,000',
};

async function logOut() {
  await user.click(await screen.findByLabelText('Account: Asha Kulkarni'));
  await press('Logout');
}

test('logout leaves no name, phone, address, category or figure in storage', async () => {
  await openApp('/try?trade=candles', { as: 'owner' });
  await fill({ 'Which category are you in?': 'Minority' });
  await openAtStep(6);
  await generate();
  expect(NAMES.length).toBeGreaterThan(15);
  for (const name of NAMES) {
    const value = IMPERSONAL[name] ?? PERSONAL;
    localStorage.setItem(
      `bizsetu:owner%40example.com:${name}:asha-foods`,
      JSON.stringify({ version: 1, value }),
    );
  }

  await logOut();
  await press('Log out');
  await screen.findAllByText('Login');
  const left = Object.entries(localStorage);
  expect(left.map(([key]) => key.split(':')[2]).sort()).toEqual(Object.keys(IMPERSONAL));
  expect(left.map(([, value]) => value).join()).not.toMatch(
    /Asha|Kaveri|9876543210|Weavers|minority|77,000|lakh/i,
  );
});

test('logout offers to save a report, and does not warn once it is saved', async () => {
  await openAtStep(6);
  await generate();
  await openApp('/kaveri-looms/notifications');
  await logOut();
  await press('Open my report to save it');
  await press('Save report');
  await press('Save');
  await dialogCloses();
  await logOut();
  await screen.findAllByText('Login');
  expect(Object.keys(localStorage)).toEqual([]);
});
