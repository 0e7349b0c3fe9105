import { useMemo } from 'react';
import { searchable, wordMatcher } from '@/domain/search';
import { useQueryParams } from '../../paths/useQueryParams';
import type { Column } from './column';

export interface Sort {
  id: string;
  descending: boolean;
}

/** The parameters that hold a table's view. A page's second table gives a prefix. */
export const viewParams = (prefix = '') => ({
  search: `${prefix}q`,
  sort: `${prefix}sort`,
  page: `${prefix}page`,
});

const collator = new Intl.Collator('en-IN', { numeric: true, sensitivity: 'base' });

/** Rows with nothing in the column go last, whichever way it is sorted. */
function sortRows<Row>(rows: Row[], column: Column<Row>, descending: boolean): Row[] {
  const valueOf = column.sortValue ?? column.text;
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, value: valueOf(row) ?? '' }))
    .sort(({ value: a }, { value: b }) => {
      if (a === '' || b === '') return Number(a === '') - Number(b === '');
      const bothNumbers = typeof a === 'number' && typeof b === 'number';
      return direction * (bothNumbers ? a - b : collator.compare(String(a), String(b)));
    })
    .map(({ row }) => row);
}

/** Searches and sorts rows as the address says. `columns` must keep its identity across renders. */
export function useTableView<Row>(rows: Row[], columns: Column<Row>[], prefix?: string) {
  const [params, change] = useQueryParams();
  const names = viewParams(prefix);
  const search = params.get(names.search)?.trim() ?? '';
  const sortParam = params.get(names.sort) ?? '';
  const descending = sortParam.startsWith('-');
  const sortColumn = columns.find(({ id }) => id === sortParam.replace(/^-/, ''));

  const sorted = useMemo(
    () => (sortColumn ? sortRows(rows, sortColumn, descending) : rows),
    [rows, sortColumn, descending],
  );

  // Built when a search starts, not on each keystroke.
  const isSearching = search !== '';
  const texts = useMemo(() => {
    const textOf = (row: Row) => searchable(columns.map(({ text }) => text(row)).join(' '));
    return isSearching ? new Map(rows.map((row) => [row, textOf(row)])) : undefined;
  }, [rows, columns, isSearching]);

  const visible = useMemo(() => {
    const matches = wordMatcher(search);
    return texts ? sorted.filter((row) => matches(texts.get(row) ?? '')) : sorted;
  }, [sorted, texts, search]);

  return {
    rows: visible,
    search,
    sort: sortColumn && { id: sortColumn.id, descending },
    /** Counts from 1. May be past the end; the table clamps it. */
    page: Math.max(1, Number.parseInt(params.get(names.page) ?? '') || 1),
    setPage: (page: number) => change({ [names.page]: page > 1 ? String(page) : null }),
    setSort: (sort?: Sort) =>
      change({
        [names.sort]: sort ? `${sort.descending ? '-' : ''}${sort.id}` : null,
        [names.page]: null,
      }),
    clearSearch: () => change({ [names.search]: null, [names.page]: null }),
  };
}
