import {
  DataGrid,
  useGridApiRef,
  type GridColDef,
  type GridRowParams,
  type MuiEvent,
} from '@mui/x-data-grid';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { CellText } from './CellText';
import { HEADER_HEIGHT, ROW_HEIGHT, useShownColumns, type Column } from './column';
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

/** The grid knows a row by its place on the page, so a search or sort updates rows in place. */
interface Line<Row> {
  id: number;
  record: Row;
}

// The sort button has a label of its own, and a tooltip on each heading is dear to redraw.
const SLOTS = { baseTooltip: ({ children }: { children: ReactNode }) => children };

const FIRST = { isFirst: true };

function toGridColumn<Row>(column: Column<Row>): GridColDef<Line<Row>> {
  const { id, header, text, render, width, flex = 1, align, primary } = column;
  return {
    field: id,
    headerName: header,
    ...(width ? { width } : { flex, minWidth: 110 }),
    align,
    headerAlign: align,
    cellClassName: primary ? 'primary' : undefined,
    valueGetter: (_, { record }) => text(record) || '—',
    display: 'flex',
    renderCell: ({ row: { record } }) =>
      render ? render(record) : <CellText>{text(record) || '—'}</CellText>,
  };
}

/**
 * The only importer of the DataGrid, which is large enough to be a download of its own. A change of
 * any prop makes it draw every heading and cell twice, so what changes is given through its API.
 */
export default function Grid<Row>(props: GridProps<Row>) {
  const { label, rows, columns, getRowId, sort, onSort, onOpen, checked } = props;
  const apiRef = useGridApiRef();
  const shown = useShownColumns(columns);
  const lines = useMemo(() => rows.map((record, id) => ({ id, record })), [rows]);
  const [firstLines] = useState(lines);

  useLayoutEffect(() => apiRef.current?.setRows(lines), [apiRef, lines]);

  useLayoutEffect(() => {
    const [current] = apiRef.current?.getSortModel() ?? [];
    const wanted = sort && ({ field: sort.id, sort: sort.descending ? 'desc' : 'asc' } as const);
    const isShown = current?.field === wanted?.field && current?.sort === wanted?.sort;
    if (!isShown) apiRef.current?.setSortModel(wanted ? [wanted] : []);
  }, [apiRef, sort]);

  const checkedPlaces = lines
    .flatMap(({ id, record }) => (checked?.ids.has(getRowId(record)) ? id : []))
    .join();
  useLayoutEffect(() => {
    const ids = new Set(checkedPlaces.split(',').filter(Boolean).map(Number));
    apiRef.current?.setRowSelectionModel({ type: 'include', ids });
  }, [apiRef, checkedPlaces]);

  /** Up, then down, then not at all. The grid is kept from sorting: it follows the address. */
  const sortBy = useEffectEvent((id: string, event: MuiEvent) => {
    if (!columns.some((column) => column.id === id)) return;
    event.defaultMuiPrevented = true;
    const isSorted = sort?.id === id;
    onSort(isSorted && sort.descending ? undefined : { id, descending: isSorted });
  });
  // The grid also reports the selection made above, which must not be taken for the user's.
  const ticked = useEffectEvent((places: ReadonlySet<unknown>) => {
    if (lines.flatMap(({ id }) => (places.has(id) ? id : [])).join() === checkedPlaces) return;
    // Rows checked on other pages stay checked.
    const ids = new Set(checked?.ids);
    for (const { id, record } of lines) ids[places.has(id) ? 'add' : 'delete'](getRowId(record));
    checked?.onChange(ids);
  });
  const opened = useEffectEvent(({ row }: Pick<GridRowParams<Line<Row>>, 'row'>) =>
    onOpen?.(row.record),
  );

  useEffect(() => {
    const api = apiRef.current;
    const stops = [
      api?.subscribeEvent('columnHeaderClick', ({ field }, event) => sortBy(field, event), FIRST),
      api?.subscribeEvent(
        'columnHeaderKeyDown',
        ({ field }, event) => {
          if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) sortBy(field, event);
        },
        FIRST,
      ),
      api?.subscribeEvent('rowSelectionChange', ({ ids }) => ticked(ids)),
      api?.subscribeEvent('rowClick', (row) => opened(row)),
      api?.subscribeEvent('cellKeyDown', (cell, event) => {
        if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
        // Otherwise the same key press would activate whatever the drawer focuses.
        event.preventDefault();
        opened(cell);
      }),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [apiRef]);

  const [hasCheckboxes, opens] = [checked !== undefined, onOpen !== undefined];
  return useMemo(
    () => (
      <DataGrid
        apiRef={apiRef}
        aria-label={label}
        rows={firstLines}
        columns={shown.map(toGridColumn)}
        slots={SLOTS}
        rowHeight={ROW_HEIGHT}
        columnHeaderHeight={HEADER_HEIGHT}
        sortingMode="server"
        checkboxSelection={hasCheckboxes}
        keepNonExistentRowsSelected
        disableRowSelectionExcludeModel
        disableRowSelectionOnClick
        disableColumnMenu
        disableColumnResize
        disableVirtualization
        hideFooter
        sx={{
          '& .MuiDataGrid-row': { cursor: opens ? 'pointer' : undefined },
          '& .primary': { fontWeight: 500 },
        }}
      />
    ),
    [apiRef, label, firstLines, shown, hasCheckboxes, opens],
  );
}
