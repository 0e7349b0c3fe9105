import { useMemo } from 'react';
import { newestFirst } from '@/domain/dates';
import { amountSoughtIn } from '@/domain/loanDescription';
import { readBrief } from '@/domain/loanFile/brief';
import { loanFileOf } from '@/domain/loanFile/loanFile';
import { isSanctioned, outcomeImpliedBy, statusOf } from '@/domain/loanFile/status';
import { makersOf, type FilePart } from '@/domain/loanFile/submissions';
import { OrderType } from '@/domain/work';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import { useMaySeePersonal } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { combineLoads, type Load } from '@/shared/store/load';
import { useFileTasks } from './fileTasksSlice';
import { useFileParts } from './loanFileSlice';
import { requestOfOrder, type Loan, type LoanRequest } from './loanRequest';

function ownLoanOf(
  order: WorkOrder,
  request: LoanRequest,
  requests: LoanRequest[],
  parts: FilePart[],
) {
  const { task, tasks, submissions, sought, purpose } = loanFileOf({ request, requests, parts });
  const revised = amountSoughtIn(task?.text);
  const isReplaced = submissions.at(-1) !== request;
  const brief = isReplaced ? undefined : readBrief(task?.summary);
  const stage = brief?.stage ?? 'received';
  const decided = request.outcome ?? brief?.outcome ?? (isReplaced ? 'closed' : 'underReview');
  const outcome = decided === 'underReview' ? outcomeImpliedBy(stage) : decided;
  return {
    order,
    request,
    submissions,
    tasks,
    isReplaced,
    brief,
    outcome,
    status: statusOf(outcome, stage),
    asked: { ...purpose, ...(brief && revised.loanSought ? revised : sought) },
  };
}

/** A business's own loan request, as far as its task's brief tells. */
export type OwnLoan = ReturnType<typeof ownLoanOf> & { maySee: boolean };

/** The active unit's loans, newest first, from two lists and with no call for any one of them. */
export function useOwnLoans(): Load<OwnLoan[]> {
  const { ouid } = useUnit();
  const maySee = useMaySeePersonal();
  const orders = useWorkOrders(OrderType.loan);
  const tasks = useFileTasks('own');
  const data = useMemo(() => {
    const parts = tasks.data;
    if (!orders.data || !parts) return undefined;
    const sent = newestFirst(orders.data).map((order) => ({
      order,
      request: requestOfOrder(order, ouid),
    }));
    const requests = sent.map(({ request }) => request);
    return sent.map(({ order, request }) => ({
      ...ownLoanOf(order, request, requests, parts),
      maySee: maySee(...makersOf(request.reference, parts)),
    }));
  }, [orders.data, tasks.data, ouid, maySee]);
  return combineLoads([orders, tasks], data);
}

/** One loan's whole file. Without `knownTasks`, they are listed again, so that one made meanwhile is found. */
export function useOwnFile({ request, submissions }: OwnLoan, knownTasks?: FilePart[]): Load<Loan> {
  const load = useFileParts(request, knownTasks);
  const data = useMemo(
    () => load.data && loanFileOf({ request, requests: submissions, parts: load.data }),
    [request, submissions, load.data],
  );
  return { ...load, data };
}

/** Each takes a call or two to read, so a home page follows only the newest few. */
const SANCTIONED_FOLLOWED = 3;

export const sanctionedAmong = (loans: OwnLoan[]): OwnLoan[] =>
  loans
    .filter(({ status, maySee }) => maySee && isSanctioned(status))
    .slice(0, SANCTIONED_FOLLOWED);
