import { FILE, reserveFile } from '../files/fileStore';
import { signAddress } from '../files/signatures';
import { readersOf, recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { notInTheApi } from './refusal';

function signUpload(call: Call, file: { name: string; contentType: string; isPublic?: boolean }) {
  const { key } = reserveFile(call, unitOf(call).identifier, file);
  return { uploadURL: signAddress(call, call.origin, 'PUT', key), Key: key };
}

function signDownload(call: Call) {
  const { key } = recordOf(call, FILE, requiredField(call.query, 'file'), readersOf(unitOf(call)));
  return { getURL: signAddress(call, call.origin, 'GET', key) };
}

export const documentEndpoints: Endpoint[] = [
  {
    call: 'GET /document',
    query: ['getUploadSignedUrl', 'getDownloadSignedUrl', 'signedUrl', 'file', 'contentType'],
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
      throw notInTheApi();
    },
  },
];
