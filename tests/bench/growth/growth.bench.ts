import { expect, test } from '../../e2e/support/test';
import { serveBacklog } from '../support/backlog';
import { median, report } from '../support/report';
import { cpuClock, timeAction } from '../support/timeAction';

const RUNS = 5;
/** Long enough on a page for its grid or chart to be drawn. */
const STAY_MS = 600;
/** Long enough for the timers of pages just left to let go of them. */
const SETTLE_MS = 2_500;
const ALL_TICKETS = '/asha-foods/apps/ticketapp?tab=1&allStatus=any';

// prettier-ignore
const TOUR = [
  'Issue tracker', 'Loan', 'Documents', 'Teams', 'Government schemes', 'Tasks', 'Users', 'Courses', 'Notifications', 'Home',
];

const menuLink = (page, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name, exact: true });

/** Megabytes of JavaScript heap that a collection cannot free. */
async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize / 1e6;
}

/** Opens the tracker in a new tab and times it from its first call until the grid has every row. */
async function openBacklog(context, length) {
  const page = await context.newPage();
  await serveBacklog(page, length);
  await page.goto(ALL_TICKETS);
  const count = `1–10 of ${length.toLocaleString('en-IN')}`;
  const ms = await page.evaluate(async (whole) => {
    const status = () => document.querySelector('[role=tabpanel] [role=status]')?.textContent;
    const isDone = () => status() === whole && document.querySelector('[role=gridcell]');
    while (!isDone()) await new Promise(requestAnimationFrame);
    const firstCall = performance
      .getEntriesByType('resource')
      .find(({ name }) => name.includes('/api/work?'));
    return performance.now() - firstCall.startTime;
  }, count);
  return { page, ms };
}

test('from 1,000 to 10,000 rows', async ({ visitAs, browser }) => {
  const context = (await visitAs('owner')).context();
  const samples = { 1_000: [], 10_000: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [length, runs] of Object.entries(samples)) {
      const { page, ms } = await openBacklog(context, Number(length));
      const header = page.locator('[role=columnheader][data-field=title]');
      const sort = await timeAction(page, await cpuClock(page), '[role=gridcell]', () =>
        header.click(),
      );
      runs.push({ 'Load, ms': ms, 'Sort, ms': sort.elapsed, 'Heap, MB': await heapOf(page) });
      await page.close();
    }
  }

  const results = Object.keys(samples[1_000][0]).map((measure) => {
    const [few, many] = Object.values(samples).map((runs) =>
      median(runs.map((run) => run[measure])),
    );
    return {
      measure,
      '1,000 rows': few.toFixed(1),
      '10,000 rows': many.toFixed(1),
      growth: Number((many / few).toFixed(2)),
    };
  });
  report(browser, results);
  expect(results.filter(({ growth }) => growth > 10)).toEqual([]);
});

test('going back to a list', async ({ visitAs, browser }) => {
  const { page } = await openBacklog((await visitAs('owner')).context(), 1_000);
  // From here the backend never answers, so any row on screen is one that was kept.
  await page.route(/\/api\/work\?/, () => {});
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await menuLink(page, 'Teams').click();
    await page.getByRole('heading', { name: 'Teams' }).waitFor();
    times.push(
      await page.evaluate(async () => {
        const start = performance.now();
        history.back();
        while (!document.querySelector('[role=gridcell]')) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
  }
  report(browser, [{ 'Back to the first row, ms': Math.round(median(times)) }]);
  await expect(page.locator('[data-rowindex]')).toHaveCount(10);
});

test('two hundred page changes', async ({ visitAs, browser }) => {
  test.setTimeout(0);
  const page = await visitAs('owner');
  await menuLink(page, 'Home').waitFor();
  const heap = {};
  for (let change = 1; change <= 200; change++) {
    // Driven from inside the page: Playwright's own queries would add to the heap that is measured.
    await page.evaluate(
      async ([label, stay]) => {
        const links = [...document.querySelectorAll('nav[aria-label=Main] a')];
        const link = links.find(({ textContent }) => textContent === label);
        link.click();
        const isBusy = () =>
          location.pathname !== link.pathname || document.querySelector('[aria-label=Loading]');
        do await new Promise((resolve) => setTimeout(resolve, stay));
        while (isBusy());
      },
      [TOUR[(change - 1) % TOUR.length], STAY_MS],
    );
    if (change !== 20 && change !== 200) continue;
    await page.waitForTimeout(SETTLE_MS);
    heap[change] = await heapOf(page);
  }
  const growth = Number((heap[200] / heap[20]).toFixed(2));
  report(browser, [
    { 'Heap after 20, MB': heap[20].toFixed(1), 'After 200, MB': heap[200].toFixed(1), growth },
  ]);
  expect(growth).toBeLessThanOrEqual(1.2);
});
