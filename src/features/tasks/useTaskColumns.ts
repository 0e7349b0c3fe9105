import { msg, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import { WorkType } from '@/domain/work';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { WorkItem } from '@/resources/work/workItem';
import type { Column } from '@/shared/ui/table/column';
import type { QueueText } from '@/widgets/workQueue/queueText';
import { statusColumn, titleColumn } from '@/widgets/workQueue/workColumns';

export const typeLabel = ({ type }: WorkItem) => (type === WorkType.task ? t`Task` : type);

export const TASKS_TEXT: QueueText = {
  title: msg`Tasks`,
  search: msg`Search tasks`,
  loadFailed: msg`Could not load tasks`,
  empty: msg`No tasks`,
  fileName: 'tasks',
};

export function useTaskColumns(): Column<WorkItem>[] {
  const nameOf = usePersonName();
  return useMemo(
    () => [
      titleColumn,
      { id: 'type', header: msg`Type`, text: typeLabel, width: 80, secondary: true },
      { ...statusColumn, flex: 2 },
      {
        id: 'created',
        header: msg`Created`,
        text: (task) => formatDate(task.createdDate),
        sortValue: (task) => timeOf(task.createdDate),
        width: 130,
        secondary: true,
      },
      {
        id: 'createdBy',
        header: msg`Created by`,
        text: (task) => nameOf(task.createdBy),
        flex: 1.2,
        secondary: true,
      },
    ],
    [nameOf],
  );
}
