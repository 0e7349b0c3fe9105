import { PDF, type PDFPage } from '@libpdf/core';
import { fileTypeFromBlob } from 'file-type';
import { toJpeg } from '../toJpeg';

/** In points. */
const MARGIN = 36;
const NUMBER = { size: 8, fromRight: 130, fromTop: 18 };

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export const pageCountOf = async (pdf: Blob): Promise<number> =>
  (await PDF.load(await bytesOf(pdf))).getPageCount();

/** Writes at the top right of a page as it is shown. A scanner often stores a page on its side. */
function stamp(page: PDFPage, text: string) {
  const { x, y, width, height } = page.getCropBox();
  const { size, fromRight, fromTop } = NUMBER;
  const corner = {
    0: { x: x + width - fromRight, y: y + height - fromTop },
    90: { x: x + fromTop, y: y + height - fromRight },
    180: { x: x + fromRight, y: y + fromTop },
    270: { x: x + width - fromTop, y: y + fromRight },
  }[page.rotation];
  page.drawText(text, { ...corner, size, rotate: { angle: page.rotation, origin: corner } });
}

/** Enough to hold the `startxref` that a reader looks for at the end of a file. */
const TAIL_BYTES = 32;

/**
 * The library saves into a buffer as large as the file that it opened, and otherwise doubles one
 * again and again. So this opens an empty file that is padded with zeros, which take no memory.
 */
async function emptyPdf(room: number): Promise<PDF> {
  const empty = await PDF.create().save({ compressStreams: false });
  const padded = new Uint8Array(empty.length + room);
  padded.set(empty);
  padded.set(empty.subarray(-TAIL_BYTES), padded.length - TAIL_BYTES);
  return PDF.load(padded);
}

const CHUNK_BYTES = 1_000_000;

/** `new Blob` keeps a copy in the page until the browser has taken it, so this hands over a little at a time. */
async function toBlob(bytes: Uint8Array): Promise<Blob> {
  const parts: Blob[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const part = new Blob([bytes.subarray(at, at + CHUNK_BYTES) as Uint8Array<ArrayBuffer>]);
    // A read waits for the handover.
    await part.slice(0, 1).arrayBuffer();
    parts.push(part);
  }
  return new Blob(parts);
}

/** Joins PDFs and photos, of about `size` bytes in all, into one PDF. */
export async function createBinder(size: number) {
  const bound = await emptyPdf(Math.ceil(1.2 * size) + CHUNK_BYTES);

  async function addPdf(pdf: Blob, insertAt?: number): Promise<number> {
    const source = await PDF.load(await bytesOf(pdf));
    if (source.isEncrypted && !source.isAuthenticated) return 0;
    return (await bound.copyPagesFrom(source, [...source.getPages().keys()], { insertAt })).length;
  }

  async function addPhoto(photo: Blob): Promise<number> {
    const jpeg = await toJpeg(photo);
    if (!jpeg) return 0;
    const image = bound.embedJpeg(await bytesOf(jpeg));
    const page = bound.addPage({ size: 'a4' });
    // A passport photograph is not blown up to fill the page.
    const scale = Math.min(
      (page.width - 2 * MARGIN) / image.width,
      (page.height - 2 * MARGIN) / image.height,
      1,
    );
    const [width, height] = [image.width * scale, image.height * scale];
    page.drawImage(image, {
      x: (page.width - width) / 2,
      y: page.height - MARGIN - height,
      width,
      height,
    });
    return 1;
  }

  return {
    /** How many pages a paper has added. None for one that is locked, damaged, or neither a PDF nor a photo. */
    async add(paper: Blob): Promise<number> {
      const { mime = '' } = (await fileTypeFromBlob(paper).catch(() => undefined)) ?? {};
      if (mime.startsWith('image/')) return addPhoto(paper);
      return mime === 'application/pdf' ? addPdf(paper).catch(() => 0) : 0;
    },
    /** Puts `front` before the papers, and numbers every page. */
    async finish(
      front: Blob[],
      title: string,
      numberOf: (page: number, count: number) => string,
    ): Promise<Blob> {
      for (const part of [...front].reverse()) await addPdf(part, 0);
      bound.setTitle(title);
      bound.getPages().forEach((page, at, { length }) => stamp(page, numberOf(at + 1, length)));
      // Compressing calls `toReversed`, which Chrome 109 lacks. What was compressed stays so.
      return toBlob(await bound.save({ compressStreams: false }));
    },
  };
}
