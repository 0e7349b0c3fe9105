import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { createBackend } from './backend';
import type { Environment } from './environment';
import { pageFor } from './page';
import { securityHeaders } from './securityHeaders';

/** A server, not yet listening, for the built app in `appDir`. */
export async function createAppServer(appDir: string, environment: Environment): Promise<Server> {
  const backend = await createBackend(environment);
  const headers = new Map(Object.entries(securityHeaders(environment.settings)));
  const page = pageFor(await readFile(join(appDir, 'index.html'), 'utf8'), environment);
  const files = sirv(appDir, {
    gzip: true,
    etag: true,
    // Otherwise `/` would be answered with index.html as it is on disk.
    extensions: [],
    setHeaders(response, path) {
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-store');
    },
  });

  return createServer((request, response) => {
    response.setHeaders(headers);
    backend(request, response, () => {
      files(request, response, () => {
        if (request.url?.startsWith('/assets/'))
          return void response.writeHead(404).end('Not found');
        // Any other address is a page of the app, even with a dot in it, as a username has.
        response.writeHead(200, {
          'Content-Type': 'text/html; charset=utf-8',
          'Cache-Control': 'no-store',
        });
        response.end(page);
      });
    });
  });
}
