import * as z from 'zod/mini';
import { defineWizardDraft } from '@/shared/form/wizard/draft';
import { defineEntry } from '@/shared/storage/entries';

export const reportDraft = defineWizardDraft('report');

/** The form values of the last generated report. Unlike a draft, they survive logout. */
export const lastReport = defineEntry(
  'lastReport',
  1,
  z.object({ generatedAt: z.string(), values: z.record(z.string(), z.unknown()) }),
);
