import { useLingui } from '@lingui/react/macro';
import { useEventCallback } from '@mui/material/utils';
import {
  DataGrid,
  useGridApiRef,
  type DataGridProps,
  type GridCellParams,
  type GridColDef,
  type GridRowParams,
} from '@mui/x-data-grid';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { CellText } from './CellText';
import {
  HEADER_HEIGHT,
  ROW_HEIGHT,
  useShownColumns,
  type Column,
  type ShownColumn,
} from './column';
import type { Sort } from './useTableView';

interface Checked {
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

// Header tooltips are off: they make each sort re-render slowly, and the sort button has a label.
const SLOTS = { baseTooltip: ({ children }: { children: ReactNode }) => children };

/** The grid's own text, as far as the parts in use show any. */
function useLocaleText(): DataGridProps['localeText'] {
  const { t } = useLingui();
  return useMemo(
    () => ({
      noRowsLabel: t`No rows`,
      checkboxSelectionHeaderName: t`Selection`,
      checkboxSelectionSelectAllRows: t`Select all rows`,
      checkboxSelectionUnselectAllRows: t`Unselect all rows`,
      checkboxSelectionSelectRow: t`Select row`,
      checkboxSelectionUnselectRow: t`Unselect row`,
      columnHeaderSortIconLabel: t`Sort`,
      columnHeaderSortIconAriaLabel(column, direction) {
        if (!direction) return t`Remove sorting from ${column}`;
        return direction === 'asc'
          ? t`Sort ${column} in ascending order`
          : t`Sort ${column} in descending order`;
      },
    }),
    [t],
  );
}

function toGridColumn<Row extends object>(column: ShownColumn<Row>): GridColDef<Row> {
  const { id, header, text, render, width, flex = 1, align, primary } = column;
  return {
    field: id,
    headerName: header,
    ...(width ? { width } : { flex, minWidth: 110 }),
    align,
    headerAlign: align,
    cellClassName: primary ? 'primary' : undefined,
    valueGetter: (_, row) => text(row),
    display: 'flex',
    renderCell: ({ row }) => (render ? render(row) : <CellText>{text(row) || '—'}</CellText>),
  };
}

interface ViewProps<Row> extends Omit<GridProps<Row>, 'rows' | 'sort'> {
  apiRef: ReturnType<typeof useGridApiRef>;
  initialRows: Row[];
}

function GridView<Row extends object>(props: ViewProps<Row>) {
  const { apiRef, label, initialRows, columns, getRowId, onSort, onOpen, checked } = props;
  const shown = useShownColumns(columns);
  const localeText = useLocaleText();
  const gridColumns = useMemo(() => shown.map(toGridColumn), [shown]);

  const selection = useMemo(
    () => ({ type: 'include' as const, ids: new Set(checked?.ids) }),
    [checked?.ids],
  );

  return (
    <DataGrid
      aria-label={label}
      apiRef={apiRef}
      rows={initialRows}
      getRowId={getRowId}
      columns={gridColumns}
      sortingMode="server"
      onSortModelChange={([next]) =>
        onSort(next && { id: next.field, descending: next.sort === 'desc' })
      }
      checkboxSelection={checked !== undefined}
      rowSelectionModel={selection}
      onRowSelectionModelChange={({ ids }) => checked?.onChange(new Set([...ids].map(String)))}
      // Rows that are ticked on other pages stay ticked.
      keepNonExistentRowsSelected
      onRowClick={({ row }: GridRowParams<Row>) => onOpen?.(row)}
      onCellKeyDown={({ row }: GridCellParams<Row>, event) => {
        if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
        // Otherwise the same key press would activate whatever the drawer focuses.
        event.preventDefault();
        onOpen?.(row);
      }}
      slots={SLOTS}
      localeText={localeText}
      rowHeight={ROW_HEIGHT}
      columnHeaderHeight={HEADER_HEIGHT}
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

const MemoisedGridView = memo(GridView) as typeof GridView;

/**
 * The only importer of the DataGrid, which is large enough to be a download of its own.
 * A change of any prop makes it draw every heading and cell twice, which takes a sort from about
 * 75 ms to 100. So the rows and the sort, which change most, are set through its API.
 */
export default function Grid<Row extends object>(props: GridProps<Row>) {
  const { rows, sort, onSort, onOpen, ...rest } = props;
  const apiRef = useGridApiRef();
  const [initialRows] = useState(rows);
  const isSettingSort = useRef(false);

  useLayoutEffect(() => apiRef.current?.setRows(rows), [apiRef, rows]);
  useLayoutEffect(() => {
    isSettingSort.current = true;
    apiRef.current?.setSortModel(
      sort ? [{ field: sort.id, sort: sort.descending ? 'desc' : 'asc' }] : [],
    );
    isSettingSort.current = false;
  }, [apiRef, sort]);

  // The grid also reports the sort that is set above, which is not the user's doing.
  const reportSort = useEventCallback((next?: Sort) => {
    if (!isSettingSort.current) onSort(next);
  });
  const open = useEventCallback((row: Row) => onOpen?.(row));

  return (
    <MemoisedGridView
      {...rest}
      apiRef={apiRef}
      initialRows={initialRows}
      onSort={reportSort}
      onOpen={onOpen && open}
    />
  );
}
