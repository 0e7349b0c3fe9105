import { randomUUID } from 'node:crypto';
import type { StoredDocument } from '@/resources/document/document';
import { addressPathOf, FILE, reserveFile, shareFile, type StoredFile } from '../files/fileStore';
import { signAddress } from '../files/signatures';
import { WORK } from '../records';
import { kind } from '../storage/database';
import { now } from '../world';
import { pageOf, readersOf, recordOf, requiredField, unitOf, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { WORKLINE } from './worklines';

export const DOCUMENT = kind<StoredDocument>('document');

export const uploadAddressOf = (call: Call, { key }: StoredFile) => ({
  uploadURL: signAddress(call, call.origin, 'PUT', key),
  Key: key,
});

const signUpload = (call: Call, file: { name: string; contentType: string; isPublic?: boolean }) =>
  uploadAddressOf(call, reserveFile(call, unitOf(call).identifier, file));

function signDownload(call: Call) {
  const { key } = recordOf(call, FILE, requiredField(call.query, 'file'), readersOf(unitOf(call)));
  return { getURL: signAddress(call, call.origin, 'GET', key) };
}

/** A file that is attached to a work item is seen by whoever sees that item. */
function registerDocument(call: Call): StoredDocument {
  const { db, body, caller } = call;
  const ouid = unitOf(call).identifier;
  const { key } = recordOf(call, FILE, requiredField(body, 'key'));
  const work = body.workId ? recordOf(call, WORK, requiredField(body, 'workId')) : undefined;
  const line = body.worklineId
    ? recordOf(call, WORKLINE, requiredField(body, 'worklineId'))
    : undefined;
  const viewers = work ? db.viewersOf(WORK, work.identifier) : [ouid];
  shareFile(call, addressPathOf(key), ouid, viewers);
  const document = {
    identifier: randomUUID(),
    name: requiredField(body, 'name'),
    title: requiredField(body, 'title'),
    key,
    type: body.type === 'COMMENT' ? 'COMMENT' : '',
    workId: work?.identifier,
    worklineId: line?.identifier,
    uploadedBy: caller.username,
    uploadedDate: now(),
  };
  return db.put(DOCUMENT, document.identifier, document, viewers);
}

export const documentEndpoints: Endpoint[] = [
  {
    call: 'GET /document',
    query: [
      'getUploadSignedUrl',
      'getDownloadSignedUrl',
      'signedUrl',
      'file',
      'contentType',
      'workId',
    ],
    answer(call) {
      const { query } = call;
      if (query.getDownloadSignedUrl === 'true') return signDownload(call);
      if (query.getUploadSignedUrl === 'true') {
        const contentType = requiredField(query, 'contentType');
        return signUpload(call, { name: requiredField(query, 'file'), contentType });
      }
      if (query.signedUrl === 'true') {
        return signUpload(call, { name: 'image.jpg', contentType: 'image/jpeg', isPublic: true });
      }
      return wrapped(pageOf(call, DOCUMENT, { where: { workId: query.workId } }));
    },
  },
  { call: 'POST /document', answer: registerDocument },
  {
    call: 'DELETE /document/:id',
    answer: (call) => call.db.remove(DOCUMENT, recordOf(call, DOCUMENT).identifier),
  },
];
