import { unescape as unescapePath } from 'node:querystring';
import { decodeRecord } from '@/shared/http/envelope';
import { backendOrigins } from '../securityHeaders';
import { CORS_RULES, isReadableFrom, preflightFault } from './cors';
import { about, assumption, type Finding } from './finding';
import type { Context } from './lists';
import type { Reader } from './reader';
import { request } from './request';
import type { Target } from './target';

const SCREENS = 'Documents, attachments, and a request’s report and pitch video';

/** Whether the app's content security policy lets it fetch from there. */
function isAllowed(address: URL, { settings, origin }: Target): boolean {
  const asPattern = (source: string) =>
    new RegExp(`^${source.replace(/[.[\]]/g, '\\$&').replaceAll('*', '[^/]+')}$`);
  return (
    address.origin === origin ||
    backendOrigins(settings).some((source) => asPattern(source).test(address.origin))
  );
}

/** Signs the address of one of the unit's documents and opens it, without reading the file. */
export async function checkDownload(
  { read }: Reader,
  target: Target,
  { unit, rows }: Context,
): Promise<Finding> {
  const line = about('Signed download');
  const differs = (detail: string, change: string, screens = SCREENS) =>
    line.differs(detail, { screens, change });
  const file = rows.get('Documents')?.find(({ key }) => key)?.key;
  if (typeof file !== 'string') return line.notChecked('Needs a unit that has a document.');

  const call = { path: '/document', query: { getDownloadSignedUrl: true, file }, unit };
  const { value: answer, fault } = await read(call, decodeRecord);
  if (fault) return differs(fault.detail, fault.change);
  const { getURL } = answer;
  if (typeof getURL !== 'string' || !URL.canParse(getURL, target.origin)) {
    return differs('The answer has no address called getURL.', assumption('Stored files'));
  }
  const address = new URL(getURL, target.origin);
  if (!isAllowed(address, target)) {
    const detail = `Files are at ${address.origin}, which the content security policy blocks.`;
    return differs(detail, 'BIZSETU_FILES_ORIGIN');
  }

  const { origin } = target;
  const response = await request('GET', address.href, origin ? { Origin: origin } : {});
  void response?.body?.cancel();
  if (!response?.ok) {
    const detail = `The file store ${response ? `answered ${response.status}` : 'did not answer'}.`;
    return differs(detail, `the bucket’s permissions, or ${assumption('Stored files')}`);
  }
  if (unescapePath(address.pathname.slice(1)) !== file) {
    const screens = 'A request’s report and pitch video';
    return differs(
      'The address’s path is not the file’s key.',
      assumption('Stored files'),
      screens,
    );
  }
  if (!origin) return line.ok('A file opens, and its path is its key. Its CORS needs --origin.');

  if (!isReadableFrom(origin, address.href, response)) {
    return differs(`The file store does not allow ${origin}.`, CORS_RULES);
  }
  const upload = await preflightFault(origin, address.href, 'PUT', ['content-type']);
  if (upload) return differs(`The preflight of an upload ${upload}.`, CORS_RULES, 'Every upload');
  return line.ok('A file opens, its path is its key, and the site may read and send files.');
}
