import { msg } from '@lingui/core/macro';
import { useMemo } from 'react';
import { dayOf, daysBetween, timeOf } from '@/domain/dates';
import { eventsInSummary } from '@/domain/loanFile/events';
import { LOAN_STAGES, progressOf, type LoanStage, type Progress } from '@/domain/loanFile/progress';
import { UNDECIDED_STATUSES, WorkStatus, WorkType } from '@/domain/work';
import { businessNameOf } from '@/resources/work/businessName';
import { dueDayOf } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { amountSoughtIn } from '@/domain/loanDescription';
import { outcomeOf } from '@/resources/workorder/outcome';
import { combineLoads, type Load } from '@/shared/store/load';

/** What a file needs from its reviewers today. */
export const NEEDS = [
  { value: 'due', label: msg`Follow-up due` },
  { value: 'new', label: msg`New` },
  { value: 'step', label: msg`Needs a next step` },
  { value: 'client', label: msg`Waiting on the client` },
  { value: 'lender', label: msg`Waiting on the lender` },
] as const;

type Need = (typeof NEEDS)[number]['value'];

/** A loan as a list shows it. All of it comes from the reviewers' own record, with no further call. */
export interface LoanSummary extends Progress {
  item: WorkItem;
  business: string;
  /** Undefined if the request does not say, or the backend has not passed it on. */
  sought?: number;
  /** The day on which it was received. */
  received: string;
  /** Rejected, or closed with no decision. */
  isDropped: boolean;
}

const summaries = new WeakMap<WorkItem, LoanSummary>();

/** Remembered for each version of an item, since lists of thousands are filtered at every key. */
export function summaryOf(item: WorkItem): LoanSummary {
  const summary = summaries.get(item) ?? {
    ...progressOf(eventsInSummary(item.summary)),
    item,
    business: businessNameOf(item),
    sought: amountSoughtIn(item.detail).loanSought,
    received: dayOf(timeOf(item.createdDate) ?? undefined),
    isDropped: ['rejected', 'closed'].includes(outcomeOf(item)),
  };
  summaries.set(item, summary);
  return summary;
}

export const daysInStage = ({ since, received }: LoanSummary, today: string): number =>
  Math.max(daysBetween(since ?? received, today), 0);

const WAITS_ON: Partial<Record<LoanStage, Need>> = {
  collecting: 'client',
  sent: 'lender',
  declined: 'step',
  sanctioned: 'lender',
  partlyDisbursed: 'lender',
};

/** Undefined for a file that needs nothing more. */
export function needOf({ item, stage, isDropped }: LoanSummary, today: string): Need | undefined {
  if (isDropped) return undefined;
  if (item.dueDate && dueDayOf(item) <= today) return 'due';
  if (stage !== 'received') return WAITS_ON[stage];
  return outcomeOf(item) === 'approved' ? 'step' : 'new';
}

/** The API has no count, and decided requests can number thousands, so only this many are read. */
export const CLOSED_COUNTED = 300;

const UNDER_WAY = Object.keys(WAITS_ON).map((stage) => LOAN_STAGES[stage as LoanStage].value);

/** The loans that may need something: those undecided, those under way, and some that are decided. */
export function useActiveLoans(): Load<LoanSummary[]> {
  const type = WorkType.loan;
  const waiting = useWorkList({ type, status: UNDECIDED_STATUSES });
  const closed = useWorkList({ type, status: WorkStatus.closed, maxRows: CLOSED_COUNTED });
  const tagged = useWorkList({ type, secondaryTags: UNDER_WAY });
  const data = useMemo(() => {
    if (!waiting.data || !closed.data || !tagged.data) return undefined;
    const items = new Map(
      [...closed.data, ...tagged.data, ...waiting.data].map((item) => [item.identifier, item]),
    );
    return [...items.values()].map(summaryOf);
  }, [waiting.data, closed.data, tagged.data]);
  return combineLoads([waiting, closed, tagged], data);
}
