/** Lets the page finish what the last action began, as it would between a person's actions. */
const PAUSE_MS = 400;

/** Reads how long the page's main thread has been running, which other programs do not add to. */
export async function cpuClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
}

/**
 * Milliseconds from the click or key press that `act` makes until the browser has drawn a frame in
 * which the text of `selector` is different. The page keeps the time, so Playwright's is left out.
 */
export async function timeAction(page, readCpu, selector, act) {
  await page.waitForTimeout(PAUSE_MS);
  await page.evaluate((watched) => {
    const read = () =>
      [...document.querySelectorAll(watched)].map((node) => node.textContent).join();
    const before = read();
    let start;
    for (const type of ['keydown', 'pointerup']) {
      addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
    }
    window.elapsed = new Promise((resolve) => {
      function check() {
        if (read() === before) return requestAnimationFrame(check);
        // A message sent during a frame arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      }
      requestAnimationFrame(check);
    });
  }, selector);
  const cpuBefore = await readCpu();
  await act();
  const elapsed = await page.evaluate(() => window.elapsed);
  return { elapsed, cpu: (await readCpu()) - cpuBefore };
}
