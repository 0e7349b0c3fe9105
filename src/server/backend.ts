import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import type { RawSettings } from '@/shared/settings/schema';
import { prepareDataFolder } from './dataFolder';
import type { Environment } from './environment';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

async function startSandbox(folder: string, minimal?: boolean) {
  const { createSandbox } = await import('@/sandbox/sandbox');
  const { SANDBOX_SETTINGS } = await import('@/sandbox/settings');
  const { answer } = createSandbox({ ...prepareDataFolder(folder), log: console.log, minimal });
  return { settings: SANDBOX_SETTINGS, listener: createRequestListener(answer) };
}

/** Answers `/settings.json` and, when no real backend is configured, everything under `/_sandbox`. */
export async function createBackend(environment: Environment): Promise<Middleware> {
  const { sandboxDir, minimal } = environment;
  const sandbox = sandboxDir ? await startSandbox(sandboxDir, minimal) : undefined;
  const settings: RawSettings = { ...environment.settings, ...sandbox?.settings };

  return (request, response, next) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/settings.json') {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(settings));
    } else if (!path.startsWith('/_sandbox')) next();
    else if (sandbox) sandbox.listener(request, response);
    else response.writeHead(404).end('Not found');
  };
}
