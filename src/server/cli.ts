#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { resetDataFolder } from './dataFolder';
import { readEnvironment } from './environment';
import { listen } from './listen';
import { printout } from './printout';
import { serveApp } from './server';

const HELP = `Usage: bizsetu [options]
       bizsetu check --user <username> [options]

Serves BizSetu. With no backend configured, it runs the local sandbox too.
Its check command compares a backend with what the app assumes: see bizsetu check --help.

  --port <number>   Port to listen on (default: PORT, or 3000)
  --host <address>  Address to bind to (default: 127.0.0.1)
  --env <file>      Read settings from this file (default: .env, if there is one)
  --reset           Discard the sandbox's data and start again from the demo data
  --minimal         Make the sandbox promise no more than the real backend is known to
  --print <what>    Serve nothing, and print what a static host needs for these settings:
                    settings (settings.json), headers, or nginx (the headers as directives)
  --help            Show this text

The sandbox keeps its data in SANDBOX_DATA_DIR (default: .sandbox).`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string', default: '127.0.0.1' },
  env: { type: 'string' },
  reset: { type: 'boolean' },
  minimal: { type: 'boolean' },
  print: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function serve(): Promise<void> {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (flags.help) {
    console.log(HELP);
    return;
  }

  const environment = { ...readEnvironment(flags.env), minimal: flags.minimal };
  if (flags.minimal && !environment.sandboxDir) {
    throw new Error('--minimal is a mode of the sandbox, but a backend is configured.');
  }
  if (flags.print !== undefined) {
    console.log(printout(flags.print, environment));
    return;
  }

  // The port comes first: if it is taken, the server that has it may be using the same data.
  const server = await listen(flags.port ?? environment.port, flags.host);
  const { sandboxDir } = environment;
  if (flags.reset && sandboxDir) resetDataFolder(sandboxDir);
  const app = serveApp(fileURLToPath(new URL('../app', import.meta.url)), environment);
  server.on('request', (request, response) => void app.then((answer) => answer(request, response)));
  await app;

  const host = flags.host.includes(':') ? `[${flags.host}]` : flags.host;
  const address = `http://${host}:${(server.address() as AddressInfo).port}`;
  console.log(`BizSetu is running at ${address}`);
  if (sandboxDir)
    console.log(`Sandbox data: ${sandboxDir}\nSandbox mail: ${address}/_sandbox/mail`);
  if (flags.minimal) console.log('The sandbox is in minimal mode.');
}

async function main(): Promise<void> {
  const [command] = parseArgs({ options: OPTIONS, strict: false }).positionals;
  if (command !== 'check') return serve();
  const { check } = await import('./check/command');
  process.exitCode = await check();
}

await main().catch((error: unknown) => {
  console.error(`bizsetu: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
