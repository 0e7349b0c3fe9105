import { createSecretKey, randomBytes } from 'node:crypto';
import { getResponse, type HttpHandler } from 'msw';
import { apiHandlers } from './api/handlers';
import { checkoutHandlers } from './checkout/handlers';
import { cognitoHandlers } from './cognito/handlers';
import { seedDemoData } from './demo/seed';
import { FILES_PATH } from './files/fileStore';
import { serveFile } from './files/serveFile';
import { mailPageHandler } from './mail';
import { kind, openDatabase } from './storage/database';
import type { World } from './world';

const SECRET = kind<string>('secret');

interface Options {
  /** A file's path, or `:memory:`. */
  database: string;
  filesDir: string;
  log?: World['log'];
  /** Answers with no more than the real backend is known to. */
  minimal?: boolean;
}

/** A quick first look, because msw compiles each handler's path again for every request. */
const mayMatch = ({ info: { path } }: HttpHandler, pathname: string) =>
  typeof path !== 'string' || pathname.startsWith(path.replace(/^\*|:.*/g, ''));

/** A stand-in for the backend, Cognito, S3 and Cashfree. An empty database is filled with demo data. */
export function createSandbox({
  database,
  filesDir,
  log = () => undefined,
  minimal = false,
}: Options) {
  const db = openDatabase(database);
  const storedSecret = db.get(SECRET, 'signing');
  const secret = storedSecret ?? randomBytes(32).toString('hex');
  const world: World = { db, filesDir, secret: createSecretKey(secret, 'hex'), log };

  if (!storedSecret) {
    db.atomically(() => {
      seedDemoData(world);
      db.put(SECRET, 'signing', secret);
    });
  }

  const handlers = [
    ...cognitoHandlers(world),
    ...checkoutHandlers(world),
    mailPageHandler(world),
    ...apiHandlers(world, minimal),
  ];

  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    // msw keeps a copy of each request, which would hold a whole upload in memory.
    if (pathname.startsWith(FILES_PATH)) return serveFile(world, request);
    const candidates = handlers.filter((handler) => mayMatch(handler, pathname));
    return (await getResponse(candidates, request)) ?? new Response('Not found', { status: 404 });
  }

  return { world, answer };
}
