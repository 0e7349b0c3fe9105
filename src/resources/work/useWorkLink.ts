import { useLocation } from 'react-router-dom';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import type { WorkItem } from './workItem';
import { TASK_TYPE } from './workKinds';

/** Gives the address at which a work item's drawer is open, on the page for its kind of work. */
export function useWorkLink(): (item: WorkItem) => string {
  const { paths } = useUnit();
  const can = useCan();
  // Tasks have two pages, and only Approvals can decide one.
  const isOnApprovals = useLocation().pathname === paths.approvals;
  const pages = new Map([
    [TASK_TYPE, isOnApprovals ? paths.approvals : paths.workQueue],
    ['LOANREQ', paths.loanQueue],
    ['INVESTMENTREQ', can('InvestorQueue') ? paths.investorDashboard : paths.investmentQueue],
    ['DPRREQ', paths.reportQueue],
  ]);
  return ({ type, identifier }) =>
    (pages.get(type ?? '') ?? paths.tracker) + queryString({ identifier });
}
