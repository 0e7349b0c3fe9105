import * as z from 'zod/mini';
import { CAPEX_HEADS, recordByHead } from '@/domain/projectReport/heads';
import { draftSchema, restoreValues } from '@/shared/form/wizard/draft';
import { queryString } from '@/shared/http/address';
import type { UnitPaths } from '@/shared/paths/unitPaths';
import { defineDraft, defineEntry, type Owner } from '@/shared/storage/entries';

const storedValues = z.record(z.string(), z.unknown());

function hasCosts(values: unknown) {
  const { ticked } = restoreValues(
    { ticked: { projectCapex: recordByHead(CAPEX_HEADS, false) } },
    values,
  );
  return Object.values(ticked.projectCapex).includes(true);
}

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
  z.object({ generatedAt: z.string(), values: storedValues }),
  { 1: withoutWorkedOutCapital },
);

/** Whoever uses this browser without an account. */
export const VISITOR: Owner = { username: '' };

/** What a visitor typed on the trial page, by trade, and the report form that the last comes to. */
export const visitorPlan = defineEntry(
  'visitorPlan',
  1,
  z.object({ trade: z.string(), byTrade: storedValues, values: storedValues }),
);

/** The `start` parameter of the report page says what to open it with. */
export type ReportStart = 'trade' | 'trial' | 'last';

export const reportLink = (paths: UnitPaths, start: ReportStart): string =>
  paths.projectReport + queryString({ start });
