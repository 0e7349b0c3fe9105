import { expect, test } from '../../e2e/support/test';
import { median, report } from '../support/report';
import { slowDown } from './slowDevice';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
const TARGET_MS = 1_500;

function watchPaints() {
  window.paints = { largest: 0, shift: 0 };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  watch('largest-contentful-paint', ({ startTime }) => (window.paints.largest = startTime));
  watch('layout-shift', ({ value }) => (window.paints.shift += value));
}

test('the landing page, on a slow device', async ({ browser, baseURL }) => {
  const results = [];
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 1440, height: 900 },
  ]) {
    const visits = [];
    for (let count = 0; count < ROUNDS; count++) {
      const context = await browser.newContext({ baseURL, viewport });
      const page = await context.newPage();
      await page.addInitScript(watchPaints);
      await slowDown(page);
      await page.goto('/', { waitUntil: 'networkidle' });
      // The footer comes with hydration.
      await page.getByRole('contentinfo').waitFor();
      visits.push(await page.evaluate(() => window.paints));
      await context.close();
    }
    results.push({
      width: viewport.width,
      'largest paint, ms': Math.round(median(visits.map(({ largest }) => largest))),
      'worst layout shift': Math.max(...visits.map(({ shift }) => shift)),
    });
  }
  report(browser, results);
  for (const result of results) {
    expect(result['largest paint, ms']).toBeLessThan(TARGET_MS);
    expect(result['worst layout shift']).toBe(0);
  }
});
