const BYTES_A_SECOND = 1_600_000 / 8;

/** Gives the page a 1.6 Mbit/s line with 150 ms of latency, and a processor four times slower. */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/**
 * Has the page note when each selector's first match is painted, and when a form is submitted.
 * Returns a function that waits for one of those moments, in ms since the page was asked for.
 */
export async function noteMoments(page, selectors) {
  await page.addInitScript((wanted) => {
    const afterPaint = (note) =>
      requestAnimationFrame(() => {
        // A message sent during a frame arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => note(performance.now());
        port2.postMessage(null);
      });
    const painted = (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          afterPaint(resolve);
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    window.moments = {
      ...Object.fromEntries(Object.entries(wanted).map(([name, css]) => [name, painted(css)])),
      submit: new Promise((resolve) =>
        addEventListener('submit', (event) => resolve(event.timeStamp), { capture: true }),
      ),
    };
  }, selectors);
  return (name) => page.evaluate((moment) => window.moments[moment], name);
}
