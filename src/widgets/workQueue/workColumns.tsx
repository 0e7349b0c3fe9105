import { msg, t } from '@lingui/core/macro';
import { formatAge, formatDate, formatDateTime, timeOf } from '@/domain/dates';
import { WorkStatus } from '@/domain/work';
import { requiresAssignee } from '@/resources/work/transitions';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { describeStatus } from '@/resources/work/workStatus';
import type { Column } from '@/shared/ui/table/column';
import { PriorityChip } from '@/widgets/workChips/PriorityChip';
import { StatusCell } from './StatusCell';

function assignedTo(item: WorkItem): string {
  const name = assigneeName(item);
  if (!name || !requiresAssignee(item.status)) return '';
  return item.status === WorkStatus.assigned ? t`To ${name}` : t`With ${name}`;
}

export const titleColumn: Column<WorkItem> = {
  id: 'title',
  header: msg`Title`,
  text: (item) => item.title,
  flex: 3,
  primary: true,
};

export const priorityColumn: Column<WorkItem> = {
  id: 'priority',
  header: msg`Priority`,
  text: (item) => item.priority,
  render: (item) => <PriorityChip item={item} />,
  width: 90,
};

export const statusColumn: Column<WorkItem> = {
  id: 'status',
  header: msg`Status`,
  text: (item) => `${describeStatus(item).label} ${assignedTo(item)}`.trim(),
  render: (item) => <StatusCell item={item} note={assignedTo(item)} />,
  exported: { Status: (item) => describeStatus(item).label, Assignee: assigneeName },
  flex: 1.6,
  secondary: true,
};

export const ageColumn: Column<WorkItem> = {
  id: 'created',
  header: msg`Received`,
  text: (item) => formatAge(item.createdDate),
  sortValue: (item) => timeOf(item.createdDate),
  render: (item) => (
    <span title={formatDateTime(item.createdDate)}>{formatAge(item.createdDate) || '—'}</span>
  ),
  exported: { Received: (item) => formatDate(item.createdDate) },
  width: 140,
  secondary: true,
};
