import { useLocation } from 'react-router-dom';
import { WorkType } from '@/domain/work';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import type { WorkItem } from './workItem';

/** Gives the address at which a work item's drawer is open, on the page for its kind of work. */
export function useWorkLink(): (item: WorkItem) => string {
  const { paths } = useUnit();
  const can = useCan();
  // Tasks have two pages, and only Approvals can decide one.
  const isOnApprovals = useLocation().pathname === paths.approvals;
  const pages = new Map<string, string>([
    [WorkType.task, isOnApprovals ? paths.approvals : paths.workQueue],
    [WorkType.loan, paths.loanQueue],
    [WorkType.investment, can('InvestorQueue') ? paths.investorDashboard : paths.investmentQueue],
    [WorkType.report, paths.reportQueue],
  ]);
  return ({ type, identifier }) =>
    (pages.get(type ?? '') ?? paths.tracker) + queryString({ identifier });
}
