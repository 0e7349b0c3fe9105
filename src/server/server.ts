import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv from 'sirv';
import { createBackend } from './backend';
import type { Environment } from './environment';
import { pageFor } from './page';
import { securityHeaders } from './securityHeaders';

// Its types are Express's, but it needs only Node's own request and response.
const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } } }) as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** Answers every request, from the built app in `appDir` and from the backend. */
export async function serveApp(appDir: string, environment: Environment): Promise<RequestListener> {
  const backend = await createBackend(environment);
  const headers = new Map(Object.entries(securityHeaders(environment.settings)));
  const files = sirv(appDir, {
    // Looks at the disk for each request, so that a rebuild under a running server is safe.
    dev: true,
    brotli: true,
    gzip: true,
    etag: true,
    // Otherwise `/` would be answered with index.html as it is on disk.
    extensions: [],
    setHeaders(response, path) {
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-store');
    },
  });

  return (request, response) => {
    response.setHeaders(headers);
    backend(request, response, () => {
      files(request, response, () => {
        // A 404 is not kept either, since the file may arrive with the next release.
        response.setHeader('Cache-Control', 'no-store');
        if (request.url?.startsWith('/assets/'))
          return void response.writeHead(404).end('Not found');
        // Any other address is a page of the app, even with a dot in it, as a username has.
        readFile(join(appDir, 'index.html'), 'utf8').then(
          (html) =>
            compress(request, response, () => {
              response.setHeader('Content-Type', 'text/html; charset=utf-8');
              response.end(pageFor(html, environment));
            }),
          () => response.writeHead(503).end('The app is not built. Run npm run build.'),
        );
      });
    });
  };
}
