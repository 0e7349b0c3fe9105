import { eventsInSummary } from '@/domain/loanFile/events';
import { progressOf } from '@/domain/loanFile/progress';
import { WorkType } from '@/domain/work';
import type { WorkItem } from './workItem';

/** Once a lender has sanctioned or paid a loan, it is too late to reject the request. */
export function isSanctioned({ type, summary }: WorkItem): boolean {
  if (type !== WorkType.loan) return false;
  const { sanction, disbursed } = progressOf(eventsInSummary(summary));
  return sanction !== undefined || disbursed > 0;
}
