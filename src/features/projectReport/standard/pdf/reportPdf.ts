import { t } from '@lingui/core/macro';
import html2pdf from 'html2pdf.js';
import { MARGIN, PAPER, PRINTED } from '../paper';
import { drawPages } from './drawPages';
import { measure } from './measure';
import { paginate } from './paginate';
import { withStagedReport } from './stage';

/** What we use of the jsPDF document that html2pdf builds. */
interface Pdf {
  addPage: () => void;
  setFontSize: (points: number) => void;
  text: (text: string, x: number, y: number, options: { align: 'right' }) => void;
}

export interface PdfOptions {
  onProgress: (pagesDone: number, pageCount: number) => void;
  signal: AbortSignal;
}

/** Pages are pictures. A longer report gets coarser ones, to stay small enough to attach. */
function sharpnessFor(pageCount: number) {
  if (pageCount <= 14) return { scale: 2, quality: 0.8 };
  return pageCount <= 28 ? { scale: 1.6, quality: 0.6 } : { scale: 1.3, quality: 0.5 };
}

/** Rounding to whole pixels must never spill a page onto a second one. */
const SPARE_PX = 4;

/**
 * Makes a PDF of a sanitised report. html2pdf is given a canvas for each page: given the document,
 * it would copy it into the app's page, cut through rows, and go blank past about 33 pages.
 */
export const reportPdf = (html: string, { onProgress, signal }: PdfOptions): Promise<Blob> =>
  withStagedReport(html, signal, async (report, width) => {
    const shrink = PRINTED.width / width;
    const pages = paginate(measure(report), (PRINTED.height - SPARE_PX) / shrink);
    if (pages.length === 0) throw new Error(t`The report is empty.`);
    const { scale, quality } = sharpnessFor(pages.length);
    const worker = html2pdf().set({
      margin: [MARGIN.top, MARGIN.left, MARGIN.bottom, MARGIN.right],
      image: { type: 'jpeg', quality },
      jsPDF: { unit: 'pt', format: 'letter', orientation: 'portrait' },
    });

    let done = 0;
    onProgress(done, pages.length);
    for await (const canvas of drawPages(report, pages, { width, scale: scale * shrink })) {
      signal.throwIfAborted();
      const pdf = (await worker.from(canvas).toPdf().get('pdf')) as Pdf;
      done++;
      pdf.setFontSize(8);
      const corner = [PAPER.width - MARGIN.right, PAPER.height - MARGIN.bottom / 2] as const;
      // eslint-disable-next-line lingui/no-unlocalized-strings -- the report is in English
      pdf.text(`Page ${done} of ${pages.length}`, ...corner, { align: 'right' });
      if (done < pages.length) pdf.addPage();
      onProgress(done, pages.length);
      // Yield, so that the browser can paint the progress and handle a click on Cancel.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return (await worker.outputPdf('blob')) as Blob;
  });
