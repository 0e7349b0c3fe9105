import { cpus, loadavg } from 'node:os';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints figures under the machine and the load that they were measured at. */
export function report(browser, rows) {
  const machine = `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(`${machine}, Chromium ${browser.version()}`);
  console.table(rows);
}
