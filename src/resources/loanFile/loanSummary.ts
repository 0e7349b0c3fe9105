import { msg } from '@lingui/core/macro';
import { shallowEqual } from 'react-redux';
import { dayOf, daysBetween } from '@/domain/dates';
import { amountSoughtIn } from '@/domain/loanDescription';
import { isOnlyCreditLeft, renewalDue } from '@/domain/loanFile/afterSanction';
import { readBrief, type News } from '@/domain/loanFile/brief';
import { loanFileOf } from '@/domain/loanFile/loanFile';
import { isDropped, isSanctioned, type LoanStatus } from '@/domain/loanFile/status';
import { linesOfSummary } from '@/domain/loanFile/steps';
import { madeAt, type FilePart } from '@/domain/loanFile/submissions';
import { businessNameOf } from '@/resources/work/businessName';
import { dueDayOf } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';
import { requestOfItem, type Loan } from './loanRequest';

/** What a file needs from its reviewers today, the most pressing first. */
export const NEEDS = [
  { value: 'news', label: msg`The client has written` },
  { value: 'unsynced', label: msg`To pass on to the client` },
  { value: 'renewal', label: msg`Renewal due` },
  { value: 'due', label: msg`Follow-up due` },
  { value: 'new', label: msg`New` },
  { value: 'step', label: msg`Needs a next step` },
  { value: 'client', label: msg`Waiting on the client` },
  { value: 'lender', label: msg`Waiting on the lender` },
] as const;

type Need = (typeof NEEDS)[number]['value'];

/** A loan as a list shows it: from the reviewers' item and, where it has been read, its task's brief. */
export interface LoanSummary extends Pick<Loan, 'request' | 'status' | 'progress' | 'received'> {
  item: WorkItem;
  business: string;
  sought?: number;
  /** What the client has sent and nobody has answered. */
  news?: News;
  /** The record holds a step or a decision that the client cannot see. */
  isUnsynced: boolean;
  /** The day on which its cash credit runs out, once that is near. */
  renewBy?: string;
}

function summarise(item: WorkItem, tasks: FilePart[], siblings: WorkItem[]): LoanSummary {
  const file = loanFileOf({
    request: requestOfItem(item),
    requests: siblings.map(requestOfItem),
    parts: tasks,
    record: linesOfSummary(item.summary),
  });
  const { request, status, progress, received, steps, outcome } = file;
  const task = file.replacedBy ? undefined : file.task;
  const brief = readBrief(task?.summary);
  return {
    item,
    request,
    status,
    progress,
    received,
    business: businessNameOf(item),
    sought: amountSoughtIn(task?.text).loanSought ?? file.sought.loanSought,
    news: brief?.newsFor.reviewer,
    isUnsynced:
      brief !== undefined && (brief.stepCount < steps.length || brief.outcome !== outcome),
  };
}

const summaries = new WeakMap<WorkItem, { sources: object[]; summary: LoanSummary }>();

/** Remembered while its sources stay the same, since lists of thousands are filtered at every key. */
export function summaryOf(
  item: WorkItem,
  tasks: FilePart[] = [],
  siblings: WorkItem[] = [],
): LoanSummary {
  const sources = [...tasks, ...siblings];
  const known = summaries.get(item);
  if (known && shallowEqual(known.sources, sources)) return known.summary;
  const summary = summarise(item, tasks, siblings);
  summaries.set(item, { sources, summary });
  return summary;
}

function groupBy<Row>(rows: Row[], keyOf: (row: Row) => string) {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

export function summariesOf(items: WorkItem[], tasks: FilePart[] = []): LoanSummary[] {
  const tasksOf = groupBy(tasks, ({ ouid }) => ouid);
  const itemsOf = groupBy(
    items.filter(({ clientOrg }) => tasksOf.has(clientOrg ?? '')),
    ({ clientOrg }) => clientOrg ?? '',
  );
  const loans = items.map((item) =>
    summaryOf(item, tasksOf.get(item.clientOrg ?? ''), itemsOf.get(item.clientOrg ?? '')),
  );
  const [loansOf, today] = [groupBy(loans, ({ request }) => request.ouid), dayOf()];
  return loans.map((loan) => {
    const renewBy = renewalDue(loan.progress, today, loansOf.get(loan.request.ouid) ?? [])?.due;
    return renewBy ? { ...loan, renewBy } : loan;
  });
}

export const daysInStage = ({ progress, received }: LoanSummary, today: string): number =>
  Math.max(daysBetween(progress.since ?? received, today), 0);

const NEED_AT: Partial<Record<LoanStatus, Need>> = {
  underReview: 'new',
  approved: 'step',
  collecting: 'client',
  sent: 'lender',
  queried: 'step',
  declined: 'step',
  sanctioned: 'lender',
  partlyDisbursed: 'lender',
};

/** Undefined for a file that needs nothing more. */
export function needOf(
  { item, status, progress, news, isUnsynced, renewBy }: LoanSummary,
  today: string,
): Need | undefined {
  if (news) return 'news';
  if (isUnsynced) return 'unsynced';
  if (renewBy) return 'renewal';
  const isDue = !isDropped(status) && item.dueDate && dueDayOf(item) <= today;
  if (isDue) return 'due';
  return isSanctioned(status) && isOnlyCreditLeft(progress) ? undefined : NEED_AT[status];
}

export function countNeeds(loans: LoanSummary[], today: string): Partial<Record<string, number>> {
  const counts: Partial<Record<string, number>> = {};
  for (const loan of loans) {
    const need = needOf(loan, today);
    if (need) counts[need] = (counts[need] ?? 0) + 1;
  }
  return counts;
}

/** The files with news, the latest first, and then those with something to pass on or a renewal due. */
export const inboxOf = (loans: LoanSummary[]): LoanSummary[] =>
  loans
    .filter(({ news, isUnsynced, renewBy }) => news ?? renewBy ?? isUnsynced)
    .sort((a, b) => madeAt({ createdDate: b.news?.at }) - madeAt({ createdDate: a.news?.at }));
