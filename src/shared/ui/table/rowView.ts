import { i18n } from '@/domain/i18n';
import { searchable, wordMatcher, type SearchText } from '@/domain/search';
import type { Column } from './column';

// Several times faster than a collator with `numeric`, which is why numbers are padded instead.
const { compare } = new Intl.Collator('en');
const padNumbers = (text: string) => text.replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** Rows with nothing in the column go last, whichever way it is sorted. */
export function sortRows<Row>(rows: Row[], column: Column<Row> | undefined, descending: boolean) {
  if (!column) return rows;
  const valueOf = column.sortValue ?? column.text;
  // Most columns have few distinct values, so those are sorted, and not the rows.
  const groups = new Map<string | number, Row[]>();
  for (const row of rows) {
    const value = valueOf(row) ?? '';
    if (!groups.get(value)?.push(row)) groups.set(value, [row]);
  }
  const blanks = groups.get('') ?? [];
  groups.delete('');

  const direction = descending ? -1 : 1;
  return [...groups]
    .map(([value, group]) => ({
      group,
      key: typeof value === 'string' ? padNumbers(value) : value,
    }))
    .sort(({ key: a }, { key: b }) => {
      const bothNumbers = typeof a === 'number' && typeof b === 'number';
      return direction * (bothNumbers ? a - b : compare(String(a), String(b)));
    })
    .flatMap(({ group }) => group)
    .concat(blanks);
}

/**
 * A cache by column set, then by row. Changed rows are new objects, so only a language change makes
 * it stale.
 */
let searchTexts = new WeakMap<object, WeakMap<object, SearchText>>();
i18n.on('change', () => (searchTexts = new WeakMap()));

/** All of a row's text, normalised for searching. The result is cached. */
export function searchTextOf<Row extends object>(row: Row, columns: Column<Row>[]): SearchText {
  const texts = searchTexts.get(columns) ?? new WeakMap<object, SearchText>();
  let found = texts.get(row);
  if (found === undefined) {
    found = searchable(
      columns.flatMap(({ text, keywords }) => [text(row), keywords?.(row)]).join(' '),
    );
    searchTexts.set(columns, texts.set(row, found));
  }
  return found;
}

export function searchRows<Row extends object>(
  rows: Row[],
  columns: Column<Row>[],
  search: string,
) {
  if (!search) return rows;
  const matches = wordMatcher(search);
  return rows.filter((row) => matches(searchTextOf(row, columns)));
}
