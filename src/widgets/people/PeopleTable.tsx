import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { nameOf, type Person } from '@/resources/orguser/person';
import type { Load } from '@/shared/store/load';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { contactColumns, editColumn, nameColumn } from './personColumns';

interface Props<Row> {
  load: Load<Row[]>;
  /** An extra column between the contact details and Edit. */
  column: Column<Row>;
  detailsLink: (username: string) => string;
  /** Left out for a user who may not edit them. */
  editLink?: (username: string) => string;
  /** Shown when the list is empty, to explain how people are added. */
  emptyHint?: string;
  paramPrefix?: string;
  /** More controls, after the search box. */
  children?: ReactNode;
}

/** A searchable table of people, by name. `column` and the links must be stable references. */
export function PeopleTable<Row extends Person>(props: Props<Row>) {
  const { load, column, detailsLink, editLink, paramPrefix, children } = props;
  const { emptyHint = t`Add the first one.` } = props;
  const navigate = useNavigate();
  const columns = useMemo(
    () => [
      nameColumn(detailsLink),
      ...contactColumns,
      column,
      ...(editLink ? [editColumn(editLink)] : []),
    ],
    [column, detailsLink, editLink],
  );
  const data = useMemo(
    () => load.data?.slice().sort((a, b) => nameOf(a).localeCompare(nameOf(b))),
    [load.data],
  );
  return (
    <>
      <Toolbar>
        <SearchBox label={t`Search users`} paramPrefix={paramPrefix} />
        {children}
      </Toolbar>
      <LoadBoundary
        load={{ ...load, data }}
        errorTitle={t`Could not load users`}
        skeleton={<TableSkeleton />}
        empty={<EmptyState title={t`No users found`} hint={emptyHint} />}
      >
        {(rows) => (
          <DataTable
            label={t`Users`}
            rows={rows}
            columns={columns}
            paramPrefix={paramPrefix}
            loading={load.loading}
            getRowId={(row) => row.username}
            onOpen={(row) => void navigate(detailsLink(row.username))}
          />
        )}
      </LoadBoundary>
    </>
  );
}
