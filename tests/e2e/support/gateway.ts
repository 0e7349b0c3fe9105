import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * Puts the sandbox on an origin of its own, with the CORS rules of docs/deployment.md and no more.
 * Addresses that the sandbox signs through it point at `signsFor`.
 */
export async function startGateway(sandbox, { site, methods, headers, signsFor }) {
  const preflights = [];
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', site);
    if (request.method === 'OPTIONS') {
      const { 'access-control-request-method': method, 'access-control-request-headers': asked } =
        request.headers;
      preflights.push(`${method} ${asked}`);
      response.setHeader('Access-Control-Allow-Methods', methods);
      response.setHeader('Access-Control-Allow-Headers', headers);
      return response.writeHead(204).end();
    }
    const host = signsFor ? new URL(signsFor).host : request.headers.host;
    const options = { method: request.method, headers: { ...request.headers, host } };
    const onward = forward(sandbox + request.url, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    preflights,
    stop: () => server.close().closeAllConnections(),
  };
}
