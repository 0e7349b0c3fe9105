import { useCallback, useEffect, useMemo } from 'react';
import { useQueryParams } from '../../paths/useQueryParams';
import type { Column } from './column';
import { searchRows, searchTextOf, sortRows } from './rowView';

export interface Sort {
  id: string;
  descending: boolean;
}

/** The names of a table's query parameters. A second table on a page passes a prefix. */
export const viewParams = (prefix = '') => ({
  search: `${prefix}q`,
  sort: `${prefix}sort`,
  page: `${prefix}page`,
});

export function readView<Row>(params: URLSearchParams, columns: Column<Row>[], prefix?: string) {
  const names = viewParams(prefix);
  const sort = params.get(names.sort) ?? '';
  return {
    search: params.get(names.search)?.trim() ?? '',
    sortColumn: columns.find(({ id }) => id === sort.replace(/^-/, '')),
    descending: sort.startsWith('-'),
    page: Math.max(1, Number.parseInt(params.get(names.page) ?? '') || 1),
  };
}

/** Few enough to take a few milliseconds. */
const ROWS_PER_TURN = 400;

/** Builds a long list's search text in small batches, so that the first keystroke is fast. */
function usePreparedSearch<Row extends object>(rows: Row[], columns: Column<Row>[]) {
  useEffect(() => {
    if (rows.length <= ROWS_PER_TURN) return;
    let timer = setTimeout(prepareFrom, 0, 0);
    function prepareFrom(start: number) {
      const end = start + ROWS_PER_TURN;
      for (const row of rows.slice(start, end)) searchTextOf(row, columns);
      if (end < rows.length) timer = setTimeout(prepareFrom, 0, end);
    }
    return () => clearTimeout(timer);
  }, [rows, columns]);
}

/** Searches and sorts rows according to the URL. `columns` must be a stable reference. */
export function useTableView<Row extends object>(
  rows: Row[],
  columns: Column<Row>[],
  prefix?: string,
) {
  const [params, change] = useQueryParams();
  const { search: searchParam, sort: sortParam, page: pageParam } = viewParams(prefix);
  const { search, sortColumn, descending, page } = readView(params, columns, prefix);
  usePreparedSearch(rows, columns);

  const sorted = useMemo(
    () => sortRows(rows, sortColumn, descending),
    [rows, sortColumn, descending],
  );
  const visible = useMemo(() => searchRows(sorted, columns, search), [sorted, columns, search]);

  // Memoised, so that the grid does not re-render when a drawer opens.
  const sort = useMemo(
    () => sortColumn && { id: sortColumn.id, descending },
    [sortColumn, descending],
  );
  const setSort = useCallback(
    (next?: Sort) =>
      change({
        [sortParam]: next ? `${next.descending ? '-' : ''}${next.id}` : null,
        [pageParam]: null,
      }),
    [change, sortParam, pageParam],
  );

  const setPage = useCallback(
    (next: number) => change({ [pageParam]: next > 1 ? String(next) : null }),
    [change, pageParam],
  );

  return {
    rows: visible,
    search,
    sort,
    /** Counts from 1. May be past the end; the table clamps it. */
    page,
    setPage,
    setSort,
    clearSearch: () => change({ [searchParam]: null, [pageParam]: null }),
  };
}
