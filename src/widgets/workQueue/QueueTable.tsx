import { Suspense, useCallback, useMemo, type ReactNode } from 'react';
import { translate } from '@/domain/i18n';
import type { Assignee } from '@/resources/work/transitions';
import type { WorkItem } from '@/resources/work/workItem';
import { stageOf } from '@/resources/work/workStatus';
import { useSelection } from '@/shared/paths/useSelection';
import type { Load } from '@/shared/store/load';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { NotLoaded } from '@/shared/ui/feedback/NotLoaded';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { ExportButton } from '@/shared/ui/table/ExportButton';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { BulkFailures } from './bulk/BulkFailures';
import { useBulk } from './bulk/useBulk';
import type { QueueText } from './queueText';
import { StatusFilter } from './StatusFilter';
import type { Queue } from './useQueue';
import { priorityColumn, statusColumn } from './workColumns';

const BulkBar = lazyWithFallback(() => import('./bulk/BulkBar'), NotLoaded);

interface Props {
  text: QueueText;
  queue: Queue;
  columns: Column<WorkItem>[];
  empty: ReactNode;
  /** Who can be given this work, if not everyone in the unit. */
  people?: Load<Assignee[]>;
  awaitsDecision: boolean;
}

const idOf = (item: WorkItem) => item.identifier;

/** Any work can be given a priority in bulk, so any queue shows priorities once it has some. */
function useWithPriority(columns: Column<WorkItem>[], rows: WorkItem[] = []) {
  const isNeeded = !columns.includes(priorityColumn) && rows.some(({ priority }) => priority);
  return useMemo(() => (isNeeded ? [...columns, priorityColumn] : columns), [columns, isNeeded]);
}

/** A phone has room for one column beside the name. Where statuses differ, that is the status. */
function useWithStatusOnPhone(columns: Column<WorkItem>[], rows: WorkItem[] = []) {
  const isNeeded = useMemo(() => new Set(rows.map(stageOf)).size > 1, [rows]);
  return useMemo(() => {
    if (!isNeeded) return columns;
    return columns.map((column) => ({
      ...column,
      secondary: !column.primary && column.id !== statusColumn.id,
    }));
  }, [columns, isNeeded]);
}

/** A queue's search, status filter, table and bulk actions. An open row's id is in the address. */
export function QueueTable({ text, queue, empty, people, awaitsDecision, ...props }: Props) {
  const { load, status } = queue;
  const columns = useWithStatusOnPhone(useWithPriority(props.columns, load.data), load.data);
  const bulk = useBulk(load.data, awaitsDecision);
  const { open } = useSelection();
  const openRow = useCallback((item: WorkItem) => open(item.identifier), [open]);

  return (
    <>
      <Toolbar>
        <SearchBox label={translate(text.search)} />
        <StatusFilter {...status} />
        <ExportButton fileName={text.fileName} load={load} columns={columns} />
      </Toolbar>
      <BulkFailures bulk={bulk} />
      <LoadBoundary
        load={load}
        errorTitle={translate(text.loadFailed)}
        skeleton={<TableSkeleton />}
        empty={empty}
      >
        {(rows) => (
          <DataTable
            label={translate(text.title)}
            rows={rows}
            columns={columns}
            loading={load.loading}
            getRowId={idOf}
            onOpen={openRow}
            checked={bulk.checked}
          />
        )}
      </LoadBoundary>
      <Suspense>
        {bulk.items.length > 0 && (
          <BulkBar fileName={text.fileName} bulk={bulk} columns={columns} people={people} />
        )}
      </Suspense>
    </>
  );
}
