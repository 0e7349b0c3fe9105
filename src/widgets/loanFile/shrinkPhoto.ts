import { LIMITS } from '@/domain/limits';

/** Enough to read the small print on an A4 page. */
const LONGEST_SIDE = 2400;

/** A photo over the size limit, made smaller. Anything else, or one that cannot be read, is unchanged. */
export async function shrinkPhoto(file: File): Promise<File> {
  if (file.size <= LIMITS.fileBytes || !file.type.startsWith('image/')) return file;
  try {
    const photo = await createImageBitmap(file);
    const scale = Math.min(LONGEST_SIDE / Math.max(photo.width, photo.height), 1);
    const canvas = new OffscreenCanvas(
      Math.round(photo.width * scale),
      Math.round(photo.height * scale),
    );
    const pen = canvas.getContext('2d');
    if (!pen) return file;
    // JPEG has no transparency, and would draw it black.
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(photo, 0, 0, canvas.width, canvas.height);
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
    return new File([jpeg], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: jpeg.type });
  } catch {
    return file;
  }
}
