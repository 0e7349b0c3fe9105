import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { createBackend } from './backend';
import type { Environment } from './environment';
import { securityHeaders } from './securityHeaders';

/** A server, not yet listening, for the built app in `appDir`. */
export async function createAppServer(appDir: string, environment: Environment): Promise<Server> {
  const backend = await createBackend(environment);
  const headers = new Map(Object.entries(securityHeaders(environment.settings)));
  const files = sirv(appDir, {
    gzip: true,
    etag: true,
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
        request.url = '/';
        files(request, response);
      });
    });
  });
}
