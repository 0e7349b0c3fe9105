#!/usr/bin/env node
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { resetDataFolder } from './dataFolder';
import { readEnvironment } from './environment';
import { createAppServer } from './server';

const HELP = `Usage: bizsetu [options]

Serves BizSetu. With no backend configured, it runs the local sandbox too.

  --port <number>   Port to listen on (default: PORT, or 3000)
  --host <address>  Address to bind to (default: 127.0.0.1)
  --env <file>      Read settings from this file (default: .env, if there is one)
  --reset           Discard the sandbox's data and start again from the demo data
  --help            Show this text

The sandbox keeps its data in SANDBOX_DATA_DIR (default: .sandbox).`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string', default: '127.0.0.1' },
  env: { type: 'string' },
  reset: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function main(): Promise<void> {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (flags.help) {
    console.log(HELP);
    return;
  }

  const environment = readEnvironment(flags.env);
  const { sandboxDir } = environment;
  const port = flags.port ?? environment.port;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`The port must be a number up to 65535, not "${port}".`);
  }
  if (flags.reset && sandboxDir) resetDataFolder(sandboxDir);

  const appDir = fileURLToPath(new URL('../app', import.meta.url));
  const server = await createAppServer(appDir, environment);
  await once(server.listen(Number(port), flags.host), 'listening').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port or PORT.`);
  });

  const host = flags.host.includes(':') ? `[${flags.host}]` : flags.host;
  const address = `http://${host}:${(server.address() as AddressInfo).port}`;
  console.log(`BizSetu is running at ${address}`);
  if (sandboxDir)
    console.log(`Sandbox data: ${sandboxDir}\nSandbox mail: ${address}/_sandbox/mail`);
}

await main().catch((error: unknown) => {
  console.error(`bizsetu: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
