import { validateFiles } from '@/domain/files';
import { withExtension } from '@/resources/document/withExtension';
import { ApiError } from '@/shared/http/failure';
import { unlockIfLocked } from '../files/unlockIfLocked';
import { toJpeg } from './toJpeg';

/** About half a minute on a poor line. A smaller picture is left as it is. */
const SMALL_ENOUGH_BYTES = 200_000;

/** A photo made small enough for a poor line. Anything else, or one that cannot be read, is unchanged. */
async function shrinkPhoto(file: File): Promise<File> {
  if (file.size <= SMALL_ENOUGH_BYTES || !file.type.startsWith('image/')) return file;
  const jpeg = await toJpeg(file);
  return jpeg && jpeg.size < file.size
    ? new File([jpeg], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: jpeg.type })
    : file;
}

/** Makes papers fit to send: named by their type, small, and open to the bank. It rejects with the cause. */
export async function preparePapers(chosen: File[]): Promise<File[]> {
  function check(files: File[], limits?: { maxBytes: number }) {
    const refusal = validateFiles(files, limits);
    if (refusal) throw new ApiError('refused', refusal);
  }

  const papers = [];
  // A photo over the size limit will shrink.
  check(chosen, { maxBytes: Infinity });
  check(chosen.filter(({ type }) => type && !type.startsWith('image/')));
  for (const file of chosen)
    papers.push(await unlockIfLocked(await shrinkPhoto(await withExtension(file))));
  check(papers);
  return papers;
}
