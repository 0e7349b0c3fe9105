import { WorkType } from '@/domain/work';
import { useUnit } from '@/session/useUnit';
import type { WorkItem } from './workItem';

const REQUEST_TYPES: string[] = [WorkType.loan, WorkType.investment, WorkType.report];

/** A ticket's type is configured, so it is whatever is neither of the others. */
export function kindOfWork({ type }: WorkItem): 'request' | 'task' | 'ticket' {
  if (type === WorkType.task) return 'task';
  return REQUEST_TYPES.includes(type ?? '') ? 'request' : 'ticket';
}

/** Whether a business is waiting to hear what becomes of it. */
export const hasApplicant = ({ type, clientOrg }: WorkItem): boolean =>
  Boolean(clientOrg) && (type === WorkType.loan || type === WorkType.investment);

// eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
export const useTicketType = (): string => useUnit().config('ticketapp').workItem || 'Ticket';
