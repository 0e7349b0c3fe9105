import { useMemo } from 'react';
import { loanFileOf } from '@/domain/loanFile/loanFile';
import { isStepComment } from '@/domain/loanFile/steps';
import { WorkType } from '@/domain/work';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { useComments } from '@/resources/workline/commentSlice';
import { useFileParts } from './loanFileSlice';
import { requestOfItem } from './loanRequest';
import { summariesOf } from './loanSummary';
import { recordOf, requestsBeside } from './record';

/** A loan file as its reviewers know it. It starts from the item alone, and fills in as the rest loads. */
export function useReviewedFile(item: WorkItem) {
  const request = requestOfItem(item);
  const shared = useFileParts(request);
  const { data: comments, loading } = useComments(item.identifier);
  const { data: items, loading: isListing } = useWorkList({ type: WorkType.loan });
  const file = useMemo(
    () =>
      loanFileOf({
        request,
        requests: requestsBeside(item, items ?? []),
        parts: shared.data,
        record: recordOf(item, comments),
      }),
    [request, item, items, shared.data, comments],
  );
  const others = useMemo(
    () => summariesOf(items?.filter(({ clientOrg }) => clientOrg === item.clientOrg) ?? []),
    [items, item.clientOrg],
  );
  return {
    item,
    file,
    /** All of the business's loans. */
    others,
    shared,
    /** Every source has answered or failed. */
    isRead: !loading && !isListing && !shared.loading,
    remarkCount: comments?.filter(({ comment }) => !isStepComment(comment ?? '')).length,
  };
}

export type ReviewedFile = ReturnType<typeof useReviewedFile>;
