import { msg } from '@lingui/core/macro';
import { newestFirst } from '@/domain/dates';
import { ENTRY_TITLE_PREFIX, SHORTLIST_QUERY, Stage } from '@/domain/shortlist';
import type { WorkItem } from './workItem';

/** The stages of a request that is on the shortlist. */
export const SHORTLIST_STAGES = [
  { value: Stage.shortlisted, label: msg`Shortlisted` },
  { value: Stage.inTalks, label: msg`In talks` },
  { value: Stage.diligence, label: msg`Due diligence` },
  { value: Stage.offer, label: msg`Offer made` },
  { value: Stage.invested, label: msg`Invested` },
];

/** From the least interest to the most. */
export const STAGES = [
  { value: Stage.undecided, label: msg`Not on the shortlist` },
  { value: Stage.passed, label: msg`Passed` },
  ...SHORTLIST_STAGES,
];

export const rankOf = (stage: Stage): number => STAGES.findIndex(({ value }) => value === stage);

export const isShortlisted = (stage: Stage): boolean => rankOf(stage) >= rankOf(Stage.shortlisted);

/** An unknown or missing value reads as Undecided. */
export const toStage = (stored: string | null | undefined): Stage =>
  STAGES.find(({ value }) => value === stored)?.value ?? Stage.undecided;

export const stageOfEntry = (entry: WorkItem | undefined): Stage => toStage(entry?.secondaryTag);

export const isShortlistEntry = ({ type, primaryTag, taskSummary }: WorkItem): boolean =>
  type === SHORTLIST_QUERY.type &&
  primaryTag === SHORTLIST_QUERY.primaryTag &&
  Boolean(taskSummary);

export const businessOfEntry = (entry: WorkItem | undefined): string =>
  entry?.title?.replace(ENTRY_TITLE_PREFIX, '') ?? '';

/** Each request's entries, oldest first. Two colleagues who act at once each make one. */
export function entriesByRequest(entries: WorkItem[]): Map<string, WorkItem[]> {
  const byRequest = new Map<string, WorkItem[]>();
  for (const entry of newestFirst(entries)) {
    const requestId = entry.taskSummary ?? '';
    byRequest.set(requestId, [entry, ...(byRequest.get(requestId) ?? [])]);
  }
  return byRequest;
}

/** The entry whose stage counts: the furthest on, so that a pass never hides a colleague's pick. */
export const leadingEntry = (entries: WorkItem[]): WorkItem | undefined =>
  [...entries].sort((a, b) => rankOf(stageOfEntry(b)) - rankOf(stageOfEntry(a)))[0];
