import { useUnit } from '@/session/useUnit';
import type { WorkItem } from './workItem';

/** The type that approvals, the work queue and team boards all list. */
export const TASK_TYPE = 'Task';

const REQUEST_TYPES = ['LOANREQ', 'INVESTMENTREQ', 'DPRREQ'];

/** A ticket's type is configured, so it is whatever is neither of the others. */
export function kindOfWork({ type }: WorkItem): 'request' | 'task' | 'ticket' {
  if (type === TASK_TYPE) return 'task';
  return REQUEST_TYPES.includes(type ?? '') ? 'request' : 'ticket';
}

/** Whether a business is waiting to hear what becomes of it. */
export const hasApplicant = ({ type, clientOrg }: WorkItem): boolean =>
  Boolean(clientOrg) && (type === 'LOANREQ' || type === 'INVESTMENTREQ');

export const useTicketType = (): string => useUnit().config('ticketapp').workItem || 'Ticket';
