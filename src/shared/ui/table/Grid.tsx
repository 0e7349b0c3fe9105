import { Box, TableSortLabel, useMediaQuery } from '@mui/material';
import { memo, type KeyboardEvent } from 'react';
import type { Column } from './column';
import { GridFrame, trackSizes } from './GridFrame';
import { moveFocus } from './moveFocus';
import { Tick } from './Tick';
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

function Heading<Row>(props: { column: Column<Row> } & Pick<GridProps<Row>, 'sort' | 'onSort'>) {
  const { id, header, align } = props.column;
  const sort = props.sort?.id === id ? props.sort : undefined;
  // Ascending, then descending, then the order that the rows came in.
  const next = sort?.descending ? undefined : { id, descending: sort !== undefined };
  return (
    <Box
      role="columnheader"
      data-field={id}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
      className={align}
      onClick={() => props.onSort(next)}
    >
      <TableSortLabel
        component="button"
        type="button"
        active={sort !== undefined}
        direction={sort?.descending ? 'desc' : 'asc'}
      >
        {header}
      </TableSortLabel>
    </Box>
  );
}

function Cell<Row>({
  row,
  column,
  isTabStop,
}: {
  row: Row;
  column: Column<Row>;
  isTabStop: boolean;
}) {
  const { id, text, render, align, primary } = column;
  const plain = render ? undefined : text(row) || '—';
  return (
    <div
      role="gridcell"
      data-field={id}
      tabIndex={isTabStop ? 0 : -1}
      className={[align, primary && 'primary', plain && 'plain'].filter(Boolean).join(' ')}
    >
      {plain ?? render?.(row)}
    </div>
  );
}

function PageGrid<Row>(props: GridProps<Row>) {
  const { label, rows, getRowId, sort, onSort, onOpen, checked } = props;
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  const columns = props.columns.filter(({ secondary }) => !(isPhone && secondary));
  const isChecked = (row: Row) => checked?.ids.has(getRowId(row));
  const areAllChecked = rows.length > 0 && rows.every(isChecked);

  /** Rows on other pages stay as they are. */
  function check(which: Row[], isOn: boolean) {
    const ids = new Set(checked?.ids);
    for (const row of which) ids[isOn ? 'add' : 'delete'](getRowId(row));
    checked?.onChange(ids);
  }

  function handleKey(event: KeyboardEvent, row: Row) {
    // A link or button in a cell keeps its own keys.
    if (!(event.target as Element).matches('[role=gridcell]')) return;
    if (event.key === 'Enter') onOpen?.(row);
    else if (event.key === ' ' && checked) check([row], !isChecked(row));
    else if (!moveFocus(event)) return;
    // Otherwise the page would scroll, or Enter would activate whatever the drawer focuses.
    event.preventDefault();
  }

  return (
    <GridFrame
      role="grid"
      aria-label={label}
      aria-multiselectable={checked && true}
      sx={{
        '& [role=row]': trackSizes(columns, checked !== undefined),
        '& [role=row] + [role=row]': { cursor: onOpen && 'pointer' },
      }}
    >
      <div role="row">
        {checked && (
          <div role="columnheader" className="checkbox">
            <Tick
              label="Select all rows"
              checked={areAllChecked}
              isMixed={!areAllChecked && rows.some(isChecked)}
              onChange={() => check(rows, !areAllChecked)}
            />
          </div>
        )}
        {columns.map((column) => (
          <Heading key={column.id} column={column} sort={sort} onSort={onSort} />
        ))}
      </div>
      {rows.map((row, rowIndex) => (
        <Box
          key={getRowId(row)}
          role="row"
          aria-selected={isChecked(row)}
          onClick={() => onOpen?.(row)}
          onKeyDown={(event) => handleKey(event, row)}
        >
          {checked && (
            <Box
              role="gridcell"
              tabIndex={-1}
              className="checkbox"
              onClick={(event) => event.stopPropagation()}
            >
              <Tick
                label="Select row"
                tabIndex={-1}
                checked={isChecked(row)}
                onChange={() => check([row], !isChecked(row))}
              />
            </Box>
          )}
          {columns.map((column, index) => (
            <Cell key={column.id} row={row} column={column} isTabStop={rowIndex + index === 0} />
          ))}
        </Box>
      ))}
    </GridFrame>
  );
}

/**
 * One page of a table. Arrow keys move between cells, Enter opens a row and Space checks it.
 * MUI's DataGrid would add about 140 kB to every list, to draw ten rows.
 */
export const Grid = memo(PageGrid) as typeof PageGrid;
