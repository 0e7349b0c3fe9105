import { createSecretKey, randomBytes } from 'node:crypto';
import { getResponse, http } from 'msw';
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
    http.all(`*${FILES_PATH}/*`, ({ request }) => serveFile(world, request)),
    ...apiHandlers(world, minimal),
  ];

  async function answer(request: Request): Promise<Response> {
    // msw keeps a copy of each request, which would hold a whole upload in memory.
    if (new URL(request.url).pathname.startsWith(FILES_PATH)) return serveFile(world, request);
    return (await getResponse(handlers, request)) ?? new Response('Not found', { status: 404 });
  }

  return { world, handlers, answer };
}
