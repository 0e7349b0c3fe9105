import { msg } from '@lingui/core/macro';
import { ApiError } from '@/shared/http/failure';
import { putFile } from '@/shared/http/transfer';
import { createWrite } from '@/shared/store/thunks';

/** Uploads a picture that anyone may see, and resolves with its address. */
export const uploadImage = createWrite(
  'document/uploadImage',
  { failed: msg`Upload failed` },
  async ({ file, onProgress }: { file: File; onProgress?: (percent: number) => void }, { api }) => {
    const { uploadURL } = await api.get<{ uploadURL?: string }>('/document', {
      query: { signedUrl: true },
    });
    if (!uploadURL) throw new ApiError('malformed');
    // This call always signs for JPEG. Browsers tell a picture's format from its bytes.
    await putFile(uploadURL, file, 'image/jpeg', { onProgress });
    return uploadURL.replace(/\?.*/, '');
  },
);
