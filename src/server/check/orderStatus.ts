import { WorkStatus } from '@/domain/work';
import { about, assumption, type Finding } from './finding';
import type { Context } from './lists';

const REQUEST_STATUSES: WorkStatus[] = [
  WorkStatus.open,
  WorkStatus.assigned,
  WorkStatus.inProgress,
  WorkStatus.closed,
];

const SCREENS = 'Loan, Investment and the home page, where such a request stays "Under review"';

export function checkOrderStatus({ rows }: Context): Finding {
  const line = about('Work-order status');
  const orders = ['Loan orders', 'Investment orders'].flatMap((topic) => rows.get(topic) ?? []);
  if (orders.length === 0) {
    return line.notChecked('Needs a business that has asked for a loan or an investment.');
  }

  const statuses = orders.map(({ status }) => status).filter(Boolean);
  if (statuses.length === 0) {
    const change = `nothing, if that will do. Otherwise the backend: see ${assumption('Its status')}`;
    return line.differs('No request has a status.', { screens: SCREENS, change });
  }
  const unknown = statuses.filter((status) => !REQUEST_STATUSES.some((known) => known === status));
  if (unknown.length > 0) {
    const detail = `The status of ${unknown.length} of ${orders.length} is none of ${REQUEST_STATUSES.join(', ')}.`;
    return line.differs(detail, { screens: SCREENS, change: assumption('Decisions') });
  }
  return line.ok(`${statuses.length} of ${orders.length} have one, and the app knows each.`);
}
