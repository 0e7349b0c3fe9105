/* eslint-disable lingui/no-unlocalized-strings -- stored values */
import { WorkStatus, WorkType } from './work';

// A shortlist entry is a task in the investor's own unit. `primaryTag` marks it, `taskSummary` is
// the request's identifier, `secondaryTag` is the stage, and `summary` is the stage before a pass.

export const SHORTLIST_QUERY = { type: WorkType.task, primaryTag: 'Shortlist' } as const;

export const ENTRY_TITLE_PREFIX = 'Shortlist: ';

export const Stage = {
  undecided: 'Undecided',
  passed: 'Passed',
  shortlisted: 'Shortlisted',
  inTalks: 'In talks',
  diligence: 'Due diligence',
  offer: 'Offer made',
  invested: 'Invested',
} as const;
export type Stage = (typeof Stage)[keyof typeof Stage];

export const newEntry = (requestId: string, businessName: string, stage: Stage) => ({
  ...SHORTLIST_QUERY,
  title: ENTRY_TITLE_PREFIX + businessName,
  taskSummary: requestId,
  secondaryTag: stage,
  status: WorkStatus.open,
});
