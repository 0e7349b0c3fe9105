import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run one folder for all its sandboxes, and removes it at the end. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'bizsetu-test-'));
  provide('dataFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
