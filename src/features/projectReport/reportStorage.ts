import * as z from 'zod/mini';
import { defineWizardDraft } from '@/shared/form/wizard/draft';
import { defineEntry } from '@/shared/storage/entries';

export const reportDraft = defineWizardDraft('report');

/** The form behind the last report generated, as it was typed. Unlike a draft, it outlives logout. */
export const lastReport = defineEntry(
  'lastReport',
  1,
  z.object({ generatedAt: z.string(), values: z.record(z.string(), z.unknown()) }),
);
