/**
 * Runs in the page, ahead of the app. It gives the sweeps `window.probe`, which moves between
 * addresses without a page load and knows when a page has come to rest.
 */
export function installProbe() {
  // The last is a table's plain rows, which give way to the grid.
  const BUSY = `[aria-label="Loading"], .MuiSkeleton-root, .MuiCircularProgress-indeterminate,
    [aria-label="Opening the page"], form [role=progressbar]:not([aria-valuenow]),
    table[aria-label] tr[style]`;
  /** The pauses between a read's attempts are shorter than this, and are skipped. */
  const PAUSE_MS = 1_000;
  const PATIENCE_MS = 10_000;
  const [wait, cancel] = [setTimeout.bind(window), clearTimeout.bind(window)];

  /** Resolves once the page has nothing more urgent to run. */
  const turn = () => scheduler.postTask(() => {}, { priority: 'background', delay: 2 });

  const pauses = new Map();
  window.setTimeout = (callback, delay = 0, ...args) => {
    const end = () => (clearTimeout(id), callback(...args));
    const id = wait(end, delay);
    if (delay < PAUSE_MS) pauses.set(id, end);
    return id;
  };
  window.clearTimeout = (id) => (pauses.delete(id), cancel(id));

  let hasChanged;

  const calls = new Set();
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    this.address = new URL(url, location.href).href;
    open.call(this, method, url, ...rest);
  };
  XMLHttpRequest.prototype.send = function (body) {
    calls.add(this);
    this.addEventListener('loadend', () => {
      calls.delete(this);
      // A call can start and end within one turn, and another attempt may follow it.
      hasChanged = true;
    });
    send.call(this, body);
  };

  // A preview gets text in place of its PDF. With Chromium's viewer started and removed this fast,
  // the page now and then stops answering Playwright.
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) =>
    createObjectURL(
      file.type === 'application/pdf' ? new Blob(['PDF'], { type: 'text/plain' }) : file,
    );

  new MutationObserver(() => (hasChanged = true)).observe(document, {
    childList: true,
    subtree: true,
    characterData: true,
  });

  const isBusy = () =>
    calls.size > 0 ||
    !document.querySelector('h1') ||
    document.querySelector(BUSY) ||
    document.getAnimations().some(({ playState }) => playState === 'running');

  /** Resolves with the page's text once nothing is loading or changing. */
  async function settle() {
    const deadline = Date.now() + PATIENCE_MS;
    for (let calmTurns = 0; calmTurns < 3;) {
      if (Date.now() > deadline) throw new Error(`Never came to rest:\n${document.body.innerText}`);
      hasChanged = false;
      for (const [id, end] of [...pauses]) if (pauses.has(id)) end();
      await turn();
      calmTurns = hasChanged || isBusy() ? 0 : calmTurns + 1;
    }
    const fields = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
    const names = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
    return [document.body.innerText, ...fields, ...names].join('\n');
  }

  async function goTo(address) {
    const before = document.querySelector('h1');
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
    const deadline = Date.now() + PATIENCE_MS;
    while (before?.isConnected) {
      if (Date.now() > deadline) throw new Error(`Never left for ${address}`);
      await turn();
    }
  }

  window.probe = {
    settle,
    /** Goes by way of a page outside any unit, so that nothing read earlier is still known. */
    async open(address) {
      const via = address === '/404' ? '/thankyou' : '/404';
      for (const stop of location.pathname === via ? [address] : [via, address]) await goTo(stop);
    },
    /** Returns to the tab as if after a minute, which has the page read its data again. */
    comeBackLater() {
      const { now } = Date;
      Date.now = () => now() + 60_000;
      document.dispatchEvent(new Event('visibilitychange'));
      Date.now = now;
    },
    /** Brings the time limit of the calls to this address forward to now. One with no limit waits on. */
    runOutOfTime(address) {
      for (const call of calls) if (call.timeout > 0 && call.address === address) call.timeout = 1;
    },
  };
}
