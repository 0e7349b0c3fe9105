import { useMemo } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Load } from '@/shared/store/useLoad';
import { EmptyState } from '@/shared/ui/EmptyState';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { editColumn, nameOf, personColumns, type Person } from './userColumns';

interface Props<Row> {
  load: Load<Row[]>;
  /** Stands between the contact details and Edit. */
  column: Column<Row>;
  detailsLink: (username: string) => string;
  editLink: (username: string) => string;
}

export function PeopleTable<Row extends Person>({
  load,
  column,
  detailsLink,
  editLink,
}: Props<Row>) {
  const navigate = useNavigate();
  const columns = useMemo(
    () => [...personColumns, column, editColumn(editLink)],
    [column, editLink],
  );
  const data = useMemo(
    () => load.data?.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b))),
    [load.data],
  );
  return (
    <>
      <Toolbar>
        <SearchBox label="Search users" />
      </Toolbar>
      <LoadBoundary
        load={{ ...load, data }}
        what="users"
        skeleton={<TableSkeleton />}
        empty={<EmptyState title="No users found" hint="Add the first one." />}
      >
        {(rows) => (
          <DataTable
            label="Users"
            rows={rows}
            columns={columns}
            loading={load.loading}
            getRowId={(row) => row.username}
            onOpen={(row) => void navigate(detailsLink(row.username))}
          />
        )}
      </LoadBoundary>
    </>
  );
}
