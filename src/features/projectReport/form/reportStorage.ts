import * as z from 'zod/mini';
import { draftSchema } from '@/shared/form/wizard/draft';
import { defineDraft, defineEntry } from '@/shared/storage/entries';
import { restoreReport } from './typedReport';

const hasCosts = (values: unknown) =>
  Object.values(restoreReport(values).ticked.projectCapex).includes(true);

/** In version 1, working capital that was not ticked was nil. It must not grow when reopened. */
const withoutWorkedOutCapital = <Stored extends { values: object }>(stored: Stored): Stored => ({
  ...stored,
  values: { ...stored.values, details: { worksOutCapital: false } },
});

export const reportDraft = defineDraft('report', 2, draftSchema, {
  1: (draft) => (hasCosts(draft.values) ? withoutWorkedOutCapital(draft) : draft),
});

/** The form values of the last generated report. Unlike a draft, they survive logout. */
export const lastReport = defineEntry(
  'lastReport',
  2,
  z.object({ generatedAt: z.string(), values: z.record(z.string(), z.unknown()) }),
  { 1: withoutWorkedOutCapital },
);
