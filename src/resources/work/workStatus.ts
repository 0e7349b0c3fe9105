import { msg, t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { WorkStatus } from '@/domain/work';
import { describeOutcome, outcomeOf } from '@/resources/workorder/outcome';
import type { Option } from '@/shared/ui/pickers/option';
import type { WorkItem } from './workItem';

const STATUSES = {
  OPEN: { label: msg`Open`, color: 'warning' },
  ASSIGNED: { label: msg`Assigned`, color: 'info' },
  INPROGRESS: { label: msg`In progress`, color: 'primary' },
  CLOSED: { label: msg`Closed`, color: 'default' },
  DONE: { label: msg`Done`, color: 'success' },
  CANCELLED: { label: msg`Cancelled`, color: 'default' },
} as const;

export const WORK_STATUSES = Object.values(WorkStatus);

export const REQUEST_STATUSES: WorkStatus[] = [
  WorkStatus.open,
  WorkStatus.assigned,
  WorkStatus.inProgress,
  WorkStatus.closed,
];

export const TICKET_STATUSES: WorkStatus[] = [
  WorkStatus.open,
  WorkStatus.assigned,
  WorkStatus.inProgress,
  WorkStatus.done,
  WorkStatus.cancelled,
];

const isKnown = (status: string): status is WorkStatus => Object.hasOwn(STATUSES, status);

/** A status's label and colour. An item closed with a decision shows that decision instead. */
export function describeStatus(item: Pick<WorkItem, 'status' | 'chosenAction'>) {
  const status = item.status ?? '';
  if (status === WorkStatus.closed) return describeOutcome(outcomeOf(item));
  if (!isKnown(status)) return { label: status || t`No status`, color: 'default' } as const;
  return { ...STATUSES[status], label: translate(STATUSES[status].label) };
}

/** A grouping key: items that `describeStatus` gives the same label get the same key. */
export const stageOf = (item: Pick<WorkItem, 'status' | 'chosenAction'>): string =>
  item.status === WorkStatus.closed ? outcomeOf(item) : (item.status ?? '');

export const statusOptions = (statuses: readonly string[]): Option[] =>
  statuses.map((status) => ({ value: status, label: describeStatus({ status }).label }));

/** A status as it is written in the URL. */
export const statusToParam = (status: string): string =>
  status === WorkStatus.inProgress ? 'in-progress' : status.toLowerCase();

/** Reads `in-progress` and `inprogress` alike. Undefined for a status that is not offered. */
export const statusFromParam = <Status extends string>(
  param: string | null,
  offered: readonly Status[],
): Status | undefined => offered.find((status) => status === param?.replace('-', '').toUpperCase());
