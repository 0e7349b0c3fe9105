import { execFileSync } from 'node:child_process';

/** Builds once, so that no test's `npm start` has to. */
export default function buildFirst() {
  execFileSync(process.execPath, ['scripts/build.js', '--if-stale'], { stdio: 'inherit' });
}
