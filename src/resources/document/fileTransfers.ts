import { msg } from '@lingui/core/macro';
import { apiAs } from '@/resources/orgunit/apiAs';
import type { Api } from '@/shared/http/api';
import { ApiError } from '@/shared/http/failure';
import { getFile, putFile, type TransferOptions } from '@/shared/http/transfer';
import { saveFile } from '@/shared/storage/saveFile';
import { createRead, createWrite, type ThunkContext } from '@/shared/store/thunks';
import { keyOfAddress, uniqueUploadName } from './storageKey';

export interface Uploaded {
  key: string;
  /** Without its signature, which expires and is never stored. */
  address: string;
}

export async function sendFile(api: Api, file: File, options: TransferOptions): Promise<Uploaded> {
  // The type that is signed must be the type that is sent, and a browser may not know one.
  const contentType = file.type || 'application/octet-stream';
  const { uploadURL, Key } = await api.get<{ uploadURL?: string; Key?: string }>('/document', {
    query: { getUploadSignedUrl: true, file: uniqueUploadName(file.name), contentType },
  });
  if (!uploadURL) throw new ApiError('malformed');
  await putFile(uploadURL, file, contentType, options);
  const address = uploadURL.replace(/\?.*/, '');
  return { key: Key ?? keyOfAddress(address), address };
}

/** Signatures expire, sometimes early, so call this at the moment the file is wanted. */
export async function signDownload(api: Api, key: string): Promise<string> {
  const { getURL } = await api.get<{ getURL?: string }>('/document', {
    query: { getDownloadSignedUrl: true, file: key },
  });
  if (!getURL) throw new ApiError('malformed');
  return getURL;
}

/** Abort the dispatched thunk to cancel the upload. */
export const uploadFile = createWrite(
  'document/upload',
  { done: msg`Document uploaded successfully`, failed: msg`Upload failed` },
  ({ file, onProgress }: { file: File; onProgress?: (percent: number) => void }, { api, signal }) =>
    sendFile(api, file, { onProgress, signal }),
);

/** `ouid` is the unit that holds the file, if that is not the active one. */
export interface FileRef {
  key: string;
  name: string;
  ouid?: string;
}

export async function readFile({ key, name, ouid }: FileRef, context: ThunkContext): Promise<File> {
  return new File([await getFile(await signDownload(await apiAs(ouid, context), key))], name);
}

export const fetchFile = createRead('document/fetchFile', readFile);

export const downloadFile = createWrite(
  'document/download',
  { failed: msg`Download failed` },
  async (file: FileRef, context) => saveFile(await readFile(file, context), file.name),
);
