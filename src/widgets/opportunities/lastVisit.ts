import * as z from 'zod/mini';
import { timeOf } from '@/domain/dates';
import type { WorkItem } from '@/resources/work/workItem';
import { defineEntry, type Owner } from '@/shared/storage/entries';

/** A visit ends after this long away from the list, so a reload keeps what is marked as new. */
const VISIT_GAP_MS = 30 * 60_000;
/** With no earlier visit, the requests of this many days count as new. */
export const FIRST_VISIT_DAYS = 7;

const visit = z.object({
  /** When the list was last on screen, by the device's clock. */
  at: z.number(),
  /** When its newest request was made, by the backend's clock, so a wrong device clock hides none. */
  newest: z.number(),
});

const visits = defineEntry(
  'investorVisit',
  1,
  z.object({ latest: visit, previous: z.optional(visit) }),
);

/** The visit before the one that is under way. */
export function lastVisitOf(owner: Owner) {
  const { latest, previous } = visits.read(owner) ?? {};
  return latest && Date.now() - latest.at > VISIT_GAP_MS ? latest : previous;
}

/** Requests that were made after this time are new. */
export const newSince = (owner: Owner): number =>
  lastVisitOf(owner)?.newest ?? Date.now() - FIRST_VISIT_DAYS * 24 * 60 * 60_000;

export function recordVisit(owner: Owner, requests: WorkItem[]): void {
  const newest = requests.reduce(
    (time, { createdDate }) => Math.max(time, timeOf(createdDate) ?? 0),
    visits.read(owner)?.latest.newest ?? 0,
  );
  visits.write(owner, { latest: { at: Date.now(), newest }, previous: lastVisitOf(owner) });
}
