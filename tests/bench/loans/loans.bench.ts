import { expect, test } from '../../e2e/support/test';
import { median, report } from '../support/report';
import { cpuClock, timeAction } from '../support/timeAction';

const FILES = 2_000;
const PAGE_SIZE = 200;
const ROUNDS = 9;

// prettier-ignore
const STEPS = [
  'Collecting: 2 Mar 2026', 'Sent: Bank %, 9 Mar 2026', 'Sanctioned: Bank %, ₹9,00,000, 2 Apr 2026',
  'Disbursed: Bank %, ₹4,00,000, 9 Apr 2026', 'Disbursed: Bank %, ₹5,00,000, 2 May 2026',
];

const file = (index) => ({
  identifier: `loan-${index}`,
  type: 'LOANREQ',
  ...(index % 6 ? { status: 'CLOSED', chosenAction: 'APPROVED' } : { status: 'OPEN' }),
  summary: STEPS.slice(0, index % 6)
    .reverse()
    .join(' | ')
    .replaceAll('%', index % 17),
  dueDate: index % 11 ? '' : '2026-03-01',
  createdDate: new Date(Date.UTC(2026, 0, 1) + index * 3_600_000).toISOString(),
  detail: `Loan request from Business ${index} for ₹9,00,000 towards a project costing ₹10,00,000`,
  details: { loanRequestDetails: { businessName: `Business ${index}`, totalCost: 10_00_000 } },
});

test('a morning of 2,000 loan files', async ({ visitAs, browser }) => {
  const page = await visitAs('partner');
  const files = Array.from({ length: FILES }, (_, index) => file(index));
  const calls = [];
  await page.route(/\/_sandbox\/api\//, (route) => {
    const { pathname, searchParams: query } = new URL(route.request().url());
    calls.push(pathname);
    if (!pathname.endsWith('/work')) return route.fallback();
    const rows = files.filter((row) =>
      ['type', 'status', 'username', 'secondaryTag'].every(
        (key) => !query.has(key) || query.get(key) === row[key],
      ),
    );
    const start = Number(query.get('lastEvaluatedKey'));
    const lastEvaluatedKey =
      start + PAGE_SIZE < rows.length ? String(start + PAGE_SIZE) : undefined;
    return route.fulfill({
      json: { items: rows.slice(start, start + PAGE_SIZE), lastEvaluatedKey },
    });
  });
  await page.goto('/deccan-partners/loanreq-wq-dash?tab=2');
  const show = page.getByLabel('Show', { exact: true });
  await expect(show).toContainText('Every file · 2,000');
  await page.waitForLoadState('networkidle');
  const opening = calls.length;

  const readCpu = await cpuClock(page);
  const times = { Filter: [], Search: [] };
  const time = async (name, field, key) => {
    await field.focus();
    times[name].push(
      (await timeAction(page, readCpu, '[role=gridcell]', () => page.keyboard.press(key))).elapsed,
    );
  };
  await show.selectOption('lender');
  for (let round = 0; round < ROUNDS; round++)
    await time('Filter', show, round % 2 ? 'ArrowDown' : 'ArrowUp');
  for (let round = 0; round < ROUNDS; round++)
    await time('Search', page.getByLabel('Search loan files'), round % 2 ? 'Backspace' : '7');

  report(browser, [
    {
      Calls: opening,
      'Filter, ms': Math.round(median(times.Filter)),
      'Search, ms': Math.round(median(times.Search)),
    },
  ]);
  expect(calls.filter((path) => /\/work\/|\/workline|\/document/.test(path))).toEqual([]);
  expect.soft(median(times.Filter)).toBeLessThanOrEqual(100);
  expect.soft(median(times.Search)).toBeLessThanOrEqual(100);
});
