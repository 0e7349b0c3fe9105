import { expect, test } from '../../e2e/support/test';
import { serveCatalogue } from '../support/catalogue';
import { median, report } from '../support/report';

const RUNS = 5;
const [SMALL, LARGE] = [500, 5_000];

const ACTIONS = {
  Search: {
    act: (page) => page.getByLabel('Search schemes').fill('weavers फाइल'),
    finds: ({ title }) => title.includes('weavers'),
  },
  Match: {
    act: (page) => page.getByLabel('State', { exact: true }).selectOption('Karnataka'),
    finds: ({ tags }) => tags.includes('CENTRAL') || tags.includes('KARNATAKA'),
  },
};

/** In the page: times from the next input until `count` is drawn, and notes the longest task. */
function watchFor(count) {
  let start;
  // The browser reports only tasks of over 50 ms.
  let longest = 0;
  addEventListener('input', (event) => (start ??= event.timeStamp), { capture: true });
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const isDrawn = () =>
    [...document.querySelectorAll('[role=status]')].some((node) => node.textContent === count);
  window.measured = (async () => {
    while (!isDrawn()) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    const ms = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return { ms, longest };
  })();
}

/** Opens the portal in a new tab and acts. Its calls include the first page of five. */
async function measure(context, length, { act, finds }) {
  const page = await context.newPage();
  const served = await serveCatalogue(page, length);
  await page.goto('/asha-foods/user-govtscheme');
  await page.getByRole('article').first().waitFor();
  await page.waitForTimeout(500);
  const count = served.schemes.filter(finds).length.toLocaleString('en-IN');
  await page.evaluate(watchFor, `${count} schemes`);
  await act(page);
  const { ms, longest } = await page.evaluate(() => window.measured);
  await page.close();
  return { Calls: served.calls, 'Time, ms': ms, 'Longest task, ms': longest };
}

for (const [name, action] of Object.entries(ACTIONS)) {
  test(`${name} over 500 and 5,000 schemes`, async ({ visitAs, browser }) => {
    const context = (await visitAs('owner')).context();
    const rows = {};
    for (const length of [SMALL, LARGE]) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await measure(context, length, action));
      const medianOf = (figure) => [figure, Math.round(median(runs.map((run) => run[figure])))];
      rows[length] = Object.fromEntries(Object.keys(runs[0]).map(medianOf));
    }
    report(browser, rows);

    expect.soft(rows[SMALL].Calls).toBeLessThanOrEqual(6);
    expect.soft(rows[SMALL]['Time, ms']).toBeLessThanOrEqual(2_000);
    expect.soft(rows[SMALL]['Longest task, ms']).toBeLessThanOrEqual(200);
    expect.soft(rows[LARGE]['Time, ms'] / rows[SMALL]['Time, ms']).toBeLessThanOrEqual(10);
  });
}
