import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../../e2e/support/test';
import { median, report } from '../support/report';

const REQUESTS = 20_000;
const WAITING = 500;
const PAGE_SIZE = 200;
const ANSWER_MS = 150;
const TARGET_MS = 3_000;
const ROUNDS = 5;

/** The waiting requests are spread evenly among the decided ones, and most of them are open. */
function request(type, index) {
  const place = index / (REQUESTS / WAITING);
  const waiting = Number.isInteger(place) && (['ASSIGNED', 'INPROGRESS'][place % 10] ?? 'OPEN');
  return {
    identifier: `${type}-${index}`,
    type,
    status: waiting || 'CLOSED',
    chosenAction: waiting ? '' : 'APPROVED',
    createdDate: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
    details: { loanRequestDetails: { businessName: `Business ${index}`, totalCost: 100_000 } },
  };
}

test('the root’s home, with 20,000 requests of each type', async ({ visitAs, browser }) => {
  const page = await visitAs('root');
  const requests = ['LOANREQ', 'INVESTMENTREQ', 'DPRREQ'].flatMap((type) =>
    Array.from({ length: REQUESTS }, (_, index) => request(type, index)),
  );
  let calls = 0;
  await page.route(/\/_sandbox\/api\//, async (route) => {
    const { pathname, searchParams: query } = new URL(route.request().url());
    await sleep(ANSWER_MS);
    if (!pathname.endsWith('/work')) return route.fallback();
    calls++;
    const rows = requests.filter(
      ({ type, status }) =>
        !query.has('secondaryTag') &&
        type === query.get('type') &&
        status === (query.get('status') ?? status),
    );
    const start = Number(query.get('lastEvaluatedKey'));
    const lastEvaluatedKey =
      start + PAGE_SIZE <= rows.length ? String(start + PAGE_SIZE) : undefined;
    return route.fulfill({
      json: { items: rows.slice(start, start + PAGE_SIZE), lastEvaluatedKey },
    });
  });

  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto('/ibc/user-support');
    const home = page.getByRole('link', { name: 'Home', exact: true }).first();
    await home.waitFor();
    calls = 0;
    const elapsed = await home.evaluate(async (link, waiting) => {
      const isTrue = (figure) =>
        figure.textContent.includes(`waiting${waiting} for`) &&
        !figure.textContent.includes('Still counting');
      const start = performance.now();
      link.click();
      do await new Promise(requestAnimationFrame);
      while ([...document.querySelectorAll('main section')].filter(isTrue).length < 3);
      return performance.now() - start;
    }, WAITING);
    times.push(Math.round(elapsed));
    await page.waitForLoadState('networkidle');
  }

  report(browser, [
    { 'median, ms': median(times), 'slowest, ms': Math.max(...times), 'list calls': calls },
  ]);
  expect(median(times)).toBeLessThan(TARGET_MS);
});
