/* eslint-disable lingui/no-unlocalized-strings -- the report is in English */

const named = (business: string | undefined, ending: string) =>
  `${business ?? ''} ${ending}`.replace(/[\\/]/g, ' ').trim();

export const asReportPdf = (
  content: Blob,
  business?: string,
  kind: 'project' | 'standard' | 'sample' = 'project',
) => new File([content], named(business, `${kind} report.pdf`), { type: 'application/pdf' });

export const workbookName = (business?: string): string => named(business, 'project report.xlsx');

export const planFileName = (business?: string): string => named(business, 'plan.json');
