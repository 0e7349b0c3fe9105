import { once } from 'node:events';
import { createServer, type Server } from 'node:http';

/**
 * Node ends any request after five minutes, and a pitch video on a slow line takes over an hour. So
 * only the headers have a deadline, and a connection is dropped when it falls silent.
 */
const TIME_LIMITS = { requestTimeout: 0, headersTimeout: 60_000 };
const SILENCE_MS = 300_000;

/** A server that holds the port, and has yet to be given a listener for its requests. */
export async function listen(port: string, host: string): Promise<Server> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`The port must be a number up to 65535, not "${port}".`);
  }
  const server = createServer(TIME_LIMITS).setTimeout(SILENCE_MS).listen(Number(port), host);
  await once(server, 'listening').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port or PORT.`);
  });
  return server;
}
