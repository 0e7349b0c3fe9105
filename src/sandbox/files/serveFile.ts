import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import parseRange from 'range-parser';
import type { World } from '../world';
import { diskPathOf, FILE, keyOf, type StoredFile } from './fileStore';
import { isSigned } from './signatures';

/** S3 answers with XML, not JSON. */
const refuse = (status: number, code: string) =>
  new Response(`<Error><Code>${code}</Code></Error>`, {
    status,
    headers: { 'Content-Type': 'application/xml' },
  });

async function receive(path: string, file: StoredFile, request: Request): Promise<Response> {
  if (request.headers.get('content-type') !== file.contentType) {
    return refuse(403, 'SignatureDoesNotMatch');
  }
  // An upload that breaks off must not leave half a file to be downloaded.
  const partial = `${path}.partial`;
  try {
    const body = request.body ? Readable.fromWeb(request.body as NodeStream) : Readable.from([]);
    await pipeline(body, createWriteStream(partial));
  } catch {
    await rm(partial, { force: true });
    return refuse(400, 'IncompleteBody');
  }
  await rename(partial, path);
  return new Response(null);
}

function deliver(path: string, file: StoredFile, request: Request): Response {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return refuse(404, 'NoSuchKey');
  const ranges = parseRange(size, request.headers.get('range') ?? '');
  if (ranges === -1) return refuse(416, 'InvalidRange');
  const range = Array.isArray(ranges) ? ranges[0] : undefined;

  const body = Readable.toWeb(createReadStream(path, range)) as ReadableStream;
  return new Response(body, {
    status: range ? 206 : 200,
    headers: {
      'Content-Type': file.contentType,
      'Content-Length': String(range ? range.end - range.start + 1 : size),
      'Accept-Ranges': 'bytes',
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
      // Files share the app's origin here, so none may run as a page of it.
      'Content-Disposition': 'attachment',
      'Content-Security-Policy': "sandbox; default-src 'none'",
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Answers a signed upload or download as S3 would, streaming to and from disk. */
export function serveFile(world: World, request: Request): Response | Promise<Response> {
  if (request.headers.has('authorization')) return refuse(400, 'InvalidArgument');
  const file = world.db.get(FILE, keyOf(request.url) ?? '');
  const isOpen = file?.isPublic && request.method === 'GET';
  if (!file || !(isOpen || isSigned(world, request, file.key))) return refuse(403, 'AccessDenied');
  const transfer = request.method === 'PUT' ? receive : deliver;
  return transfer(diskPathOf(world, file), file, request);
}
