import { useMemo } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { WorkItem } from '@/resources/work/workItem';
import type { Column } from '@/shared/ui/table/column';
import { statusColumn, titleColumn } from '@/widgets/workQueue/workColumns';

export function useTaskColumns(): Column<WorkItem>[] {
  const nameOf = usePersonName();
  return useMemo(
    () => [
      titleColumn,
      { id: 'type', header: 'Type', text: (task) => task.type, width: 80, secondary: true },
      { ...statusColumn, flex: 2 },
      {
        id: 'created',
        header: 'Created',
        text: (task) => formatDate(task.createdDate),
        sortValue: (task) => timeOf(task.createdDate),
        width: 130,
        secondary: true,
      },
      {
        id: 'createdBy',
        header: 'Created by',
        text: (task) => nameOf(task.createdBy),
        flex: 1.2,
        secondary: true,
      },
    ],
    [nameOf],
  );
}
