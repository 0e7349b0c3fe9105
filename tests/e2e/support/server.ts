import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';

// A developer's own settings may name a real backend, which no test must reach.
// Playwright sets FORCE_COLOR, which makes Node warn on a machine that sets NO_COLOR.
const NO_FILE = ['--env', devNull];
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(BIZSETU_|FORCE_COLOR)/.test(name)),
);

/** What `npm start` comes to once the app is built, without its second of checks. */
export const BUILT = [process.execPath, 'dist/server/cli.js'];

/** Runs `npm start`, or another command, and resolves once it has printed its address. */
export async function startServer(
  env,
  { command: [program, ...args] = ['npm', 'start', '--'], flags = [], cwd } = {},
) {
  // Its own process group, so that stopping it also stops the server that npm started.
  const child = spawn(program, [...args, ...flags, ...NO_FILE], {
    cwd,
    env: { ...INHERITED, ...env },
    detached: true,
  });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = /running at (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    closed.then(() => reject(new Error(output)));
  });

  return {
    url,
    async stop() {
      process.kill(-child.pid);
      await closed;
    },
  };
}

/** Runs the built `bizsetu` command to its end. */
export function bizsetu(args, env, { command: [program, ...first] = BUILT, cwd } = {}) {
  const options = { cwd, env: { ...INHERITED, ...env }, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(program, [...first, ...NO_FILE, ...args], options);
  return { status, stdout, stderr };
}
