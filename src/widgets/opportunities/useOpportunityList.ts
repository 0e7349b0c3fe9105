import { useMemo } from 'react';
import { newestFirst, timeOf } from '@/domain/dates';
import { WorkType } from '@/domain/work';
import {
  businessOfEntry,
  entriesByRequest,
  leadingEntry,
  stageOfEntry,
} from '@/resources/work/shortlist';
import { useShortlist } from '@/resources/work/shortlistSlice';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { useUnit, useUnitOwner } from '@/session/useUnit';
import { combineLoads, type Load } from '@/shared/store/load';
import { newSince } from './lastVisit';
import type { Opportunity } from './opportunity';

/** `isEveryRequest` allows stand-ins, so that an entry outlives its request. */
function toOpportunities(
  requests: WorkItem[],
  entries: WorkItem[],
  since: number,
  isEveryRequest: boolean,
): Opportunity[] {
  const byRequest = entriesByRequest(entries);
  const listed = newestFirst(requests).map((request) => ({
    ...request,
    stage: stageOfEntry(leadingEntry(byRequest.get(request.identifier) ?? [])),
    isNew: (timeOf(request.createdDate) ?? 0) > since,
  }));
  if (!isEveryRequest) return listed;

  for (const { identifier } of requests) byRequest.delete(identifier);
  const gone = [...byRequest].map(([identifier, own]) => ({
    identifier,
    title: businessOfEntry(own[0]),
    stage: stageOfEntry(leadingEntry(own)),
    isNew: false,
    isGone: true,
  }));
  return [...listed, ...gone];
}

/**
 * The requests that an investor may read, newest first, each with its stage. They wait for the
 * shortlist, so that a passed one never flashes by. `needsStages: false` shows them if that fails.
 */
export function useOpportunityList(
  status?: string,
  { needsStages = true } = {},
): Load<Opportunity[]> {
  const { chain } = useUnit();
  const { username, ouid } = useUnitOwner();
  const requests = useWorkList({ type: WorkType.investment, status, parentOuId: chain.at(-2) });
  const shortlist = useShortlist();
  const isEveryRequest = !status && !requests.partial && !requests.truncated;
  const skipsStages = !needsStages && Boolean(shortlist.error);

  const data = useMemo(() => {
    const entries = shortlist.data ?? (skipsStages ? [] : undefined);
    if (!requests.data || !entries) return undefined;
    return toOpportunities(requests.data, entries, newSince({ username, ouid }), isEveryRequest);
  }, [requests.data, shortlist.data, skipsStages, isEveryRequest, username, ouid]);

  return combineLoads(skipsStages ? [requests] : [requests, shortlist], data);
}
