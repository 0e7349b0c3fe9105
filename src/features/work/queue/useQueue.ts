import { useMemo } from 'react';
import { newestFirst } from '@/domain/dates';
import type { WorkFilter } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import {
  statusFromParam,
  statusOptions,
  statusToParam,
  type WorkStatus,
} from '@/resources/work/workStatus';
import { useQueryParams } from '@/shared/paths/useQueryParams';

/** Stands for "do not filter by status". The backend allows that only without a username. */
export const ANY_STATUS = 'ANY';

export type QueueStatus = WorkStatus | typeof ANY_STATUS;

export type Queue = ReturnType<typeof useQueue>;

/** One list of work, newest first, filtered by the status in `param`. The first is the default. */
export function useQueue(
  filter: WorkFilter,
  param: 'myStatus' | 'allStatus',
  statuses: readonly QueueStatus[],
) {
  const [params, changeParams] = useQueryParams();
  const status = statusFromParam(params.get(param), statuses) ?? statuses[0] ?? ANY_STATUS;
  const load = useWorkList({ ...filter, status: status === ANY_STATUS ? undefined : status });
  const data = useMemo(() => load.data && newestFirst(load.data), [load.data]);

  return {
    load: { ...load, data },
    status,
    statusOptions: statusOptions(statuses).map((option) =>
      option.value === ANY_STATUS ? { ...option, label: 'Any' } : option,
    ),
    setStatus: (next: string) => changeParams({ [param]: statusToParam(next), page: null }),
  };
}
