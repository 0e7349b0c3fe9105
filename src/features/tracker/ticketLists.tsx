import { msg, t } from '@lingui/core/macro';
import { formatCalendarDate } from '@/domain/dates';
import { WorkStatus } from '@/domain/work';
import { dueDayOf, isOverdue } from '@/resources/work/urgency';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { describeStatus, TICKET_STATUSES } from '@/resources/work/workStatus';
import type { Column } from '@/shared/ui/table/column';
import { DueDate } from '@/widgets/workChips/DueDate';
import type { QueueText } from '@/widgets/workQueue/queueText';
import { StatusCell } from '@/widgets/workQueue/StatusCell';
import { priorityColumn, statusColumn, titleColumn } from '@/widgets/workQueue/workColumns';

export const TICKETS_TEXT: QueueText = {
  title: msg`Tickets`,
  search: msg`Search tickets`,
  loadFailed: msg`Could not load tickets`,
  empty: msg`No tickets`,
  fileName: 'tickets',
};

export const TICKET_TABS = [msg`My tickets`, msg`All tickets`] as const;

export const MY_TICKET_STATUSES = TICKET_STATUSES.filter((status) => status !== WorkStatus.open);

export const TICKET_COLUMNS: Column<WorkItem>[] = [
  titleColumn,
  {
    id: 'project',
    header: msg`Project`,
    text: (item) => item.primaryTag,
    flex: 1.5,
    secondary: true,
  },
  {
    id: 'sprint',
    header: msg`Sprint`,
    text: (item) => item.secondaryTag,
    flex: 0.8,
    secondary: true,
  },
  {
    ...statusColumn,
    text: (item) => `${describeStatus(item).label} ${assigneeName(item)}`,
    render: (item) => <StatusCell item={item} note={assigneeName(item)} />,
    flex: 2.4,
  },
  priorityColumn,
  {
    id: 'due',
    header: msg`Due date`,
    text: (item) => {
      const day = formatCalendarDate(item.dueDate);
      return isOverdue(item) ? t`Overdue ${day}` : day;
    },
    sortValue: (item) => Date.parse(dueDayOf(item)) || null,
    render: (item) => <DueDate item={item} />,
    exported: { 'Due date': dueDayOf, Overdue: (item) => (isOverdue(item) ? 'Yes' : 'No') },
    width: 176,
    secondary: true,
  },
];
