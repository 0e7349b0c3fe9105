import { DataGrid, type GridColDef, type GridValidRowModel } from '@mui/x-data-grid';
import { memo, useMemo } from 'react';
import { HEADER_HEIGHT, ROW_HEIGHT, useShownColumns, type Column } from './column';
import type { Sort } from './useTableView';

export interface Checked {
  ids: ReadonlySet<string>;
  onChange: (ids: Set<string>) => void;
}

export interface GridProps<Row> {
  label: string;
  /** One page, already searched and sorted. */
  rows: Row[];
  columns: Column<Row>[];
  getRowId: (row: Row) => string;
  sort?: Sort;
  onSort: (sort?: Sort) => void;
  onOpen?: (row: Row) => void;
  /** Adds a checkbox to each row. */
  checked?: Checked;
}

function toGridColumn<Row extends GridValidRowModel>(column: Column<Row>): GridColDef<Row> {
  const { id, header, text, render, width, flex = 1, align, primary } = column;
  return {
    field: id,
    headerName: header,
    ...(width ? { width } : { flex, minWidth: 110 }),
    align,
    headerAlign: align,
    cellClassName: primary ? 'primary' : undefined,
    valueGetter: (_, row) => text(row) || '—',
    ...(render && { display: 'flex', renderCell: ({ row }) => render(row) }),
  };
}

function Grid<Row extends GridValidRowModel>(props: GridProps<Row>) {
  const { label, rows, columns, getRowId, sort, onSort, onOpen, checked } = props;
  const shown = useShownColumns(columns);
  const gridColumns = useMemo(() => shown.map(toGridColumn), [shown]);
  const { id: sortId, descending } = sort ?? {};
  const sortModel = useMemo(
    () => (sortId ? [{ field: sortId, sort: descending ? 'desc' : 'asc' } as const] : []),
    [sortId, descending],
  );
  const checkedIds = checked?.ids;
  const selectionModel = useMemo(
    () => ({ type: 'include', ids: new Set(checkedIds) }) as const,
    [checkedIds],
  );

  return (
    <DataGrid
      aria-label={label}
      rows={rows}
      columns={gridColumns}
      getRowId={getRowId}
      rowHeight={ROW_HEIGHT}
      columnHeaderHeight={HEADER_HEIGHT}
      sortingMode="server"
      sortModel={sortModel}
      onSortModelChange={([next]) =>
        onSort(next && { id: next.field, descending: next.sort === 'desc' })
      }
      checkboxSelection={checked !== undefined}
      rowSelectionModel={selectionModel}
      onRowSelectionModelChange={({ ids }) => checked?.onChange(new Set([...ids].map(String)))}
      onRowClick={({ row }: { row: Row }) => onOpen?.(row)}
      onCellKeyDown={({ row }: { row: Row }, event) => {
        if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
        // Otherwise the same key press would activate whatever the drawer focuses.
        event.preventDefault();
        onOpen?.(row);
      }}
      keepNonExistentRowsSelected
      disableRowSelectionExcludeModel
      disableRowSelectionOnClick
      disableColumnMenu
      disableColumnResize
      disableVirtualization
      hideFooter
      sx={{
        '& .MuiDataGrid-row': { cursor: onOpen && 'pointer' },
        '& .primary': { fontWeight: 500 },
      }}
    />
  );
}

/** The only importer of the DataGrid, which is large enough to be a download of its own. */
export default memo(Grid) as typeof Grid;
