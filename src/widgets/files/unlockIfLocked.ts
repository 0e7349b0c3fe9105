import { ApiError } from '@/shared/http/failure';

/** The PDF library is large, so it is loaded only for a file that names an encryption dictionary. */
export async function unlockIfLocked(file: File): Promise<File> {
  if (!/\.pdf$/i.test(file.name) || !(await file.text()).includes('/Encrypt')) return file;
  const { unlockPdf } = await import('./unlockPdf').catch(() => {
    throw new ApiError('notLoaded');
  });
  return unlockPdf(file);
}
