import { t } from '@lingui/core/macro';
import type { Report } from '@/domain/fullReport/blocks';

/** The PDF library is large, so it is fetched only now. */
export async function makePdf(report: Report, watermark?: string): Promise<Blob> {
  try {
    const { fullPdf } = await import('../files/fullPdf');
    return await fullPdf(report, watermark);
  } catch (error) {
    throw new Error(t`The PDF could not be made. Check your connection, and try again.`, {
      cause: error,
    });
  }
}
