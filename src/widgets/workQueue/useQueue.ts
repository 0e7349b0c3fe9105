import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { newestFirst } from '@/domain/dates';
import type { WorkStatus } from '@/domain/work';
import type { WorkFilter } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import {
  statusFromParam,
  statusOptions,
  statusToParam,
  WORK_STATUSES,
} from '@/resources/work/workStatus';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { deriveLoad } from '@/shared/store/load';
import type { Option } from '@/shared/ui/pickers/option';
import { viewParams } from '@/shared/ui/table/useTableView';

/** Stands for "do not filter by status". Every queue offers it. */
export const ANY_STATUS = 'ANY';

export type Queue = ReturnType<typeof useQueue>;

/** The status filter from the URL. Defaults to Any during a search, else to the first option. */
export function useStatusFilter(param: 'myStatus' | 'allStatus', statuses: readonly Option[]) {
  const [params, changeParams] = useQueryParams();
  const options = [...statuses, { value: ANY_STATUS, label: t`Any` }];
  const offered = options.map(({ value }) => value);
  const isSearching = Boolean(params.get(viewParams().search)?.trim());
  const fallback = isSearching ? ANY_STATUS : (offered[0] ?? ANY_STATUS);
  const value = statusFromParam(params.get(param), offered) ?? fallback;

  return {
    value,
    options,
    onChange: (next: string) => changeParams({ [param]: statusToParam(next), page: null }),
    narrowsSearch: isSearching && value !== ANY_STATUS,
  };
}

/** One list of work, newest first, filtered by the status in `param`. */
export function useQueue(
  filter: WorkFilter,
  param: 'myStatus' | 'allStatus',
  statuses: readonly WorkStatus[],
) {
  const status = useStatusFilter(param, statusOptions(statuses));
  // The backend can filter by assignee only together with a single status.
  const anyStatus = filter.username ? WORK_STATUSES : undefined;
  const load = useWorkList({
    ...filter,
    status: status.value === ANY_STATUS ? anyStatus : status.value,
  });
  const rows = useMemo(() => load.data && newestFirst(load.data), [load.data]);
  return { load: deriveLoad(load, rows), status };
}
