import type { ReactNode } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { useSelection } from '@/shared/paths/useSelection';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import type { Queue } from './useQueue';

interface Props {
  /** Plural and lower case, such as "loan requests". */
  what: string;
  queue: Queue;
  columns: Column<WorkItem>[];
  empty: ReactNode;
}

/** A queue's search, status filter and table. A row opens by putting its id in the address. */
export function QueueTable({ what, queue, columns, empty }: Props) {
  const selection = useSelection();
  const { load, status, statusOptions, setStatus } = queue;
  return (
    <>
      <Toolbar>
        <SearchBox label={`Search ${what}`} />
        <FilterSelect label="Status" value={status} options={statusOptions} onChange={setStatus} />
      </Toolbar>
      <LoadBoundary load={load} what={what} skeleton={<TableSkeleton />} empty={empty}>
        {(rows) => (
          <DataTable
            label={what}
            rows={rows}
            columns={columns}
            loading={load.loading}
            getRowId={(row) => row.identifier}
            onOpen={(row) => selection.open(row.identifier)}
          />
        )}
      </LoadBoundary>
    </>
  );
}
