import { t } from '@lingui/core/macro';
import type { AxiosRequestConfig } from 'axios';
import { ApiError, kindOfStatus } from './failure';
import { transport } from './transport';

/** Sends no auth header: a signed URL carries its own credentials, and S3 refuses any others. */
async function requestSignedUrl<Body>(config: AxiosRequestConfig): Promise<Body> {
  const { status, data } = await transport<Body>('', config);
  if (status === 401 || status === 403) {
    throw new ApiError('forbidden', t`The file store refused the transfer. Try again.`);
  }
  if (status >= 300) throw new ApiError(kindOfStatus(status));
  return data;
}

export interface TransferOptions {
  onProgress?: (percent: number) => void;
  signal?: AbortSignal;
}

export async function putFile(
  url: string,
  file: Blob,
  contentType: string,
  { onProgress, signal }: TransferOptions = {},
): Promise<void> {
  await requestSignedUrl({
    method: 'PUT',
    url,
    data: file,
    headers: { 'Content-Type': contentType },
    onUploadProgress: ({ progress = 0 }) => onProgress?.(Math.round(progress * 100)),
    signal,
  });
}

export const getFile = (url: string): Promise<Blob> =>
  requestSignedUrl({ url, responseType: 'blob' });
