import { t } from '@lingui/core/macro';
import Papa from 'papaparse';
import * as z from 'zod/mini';
import { translate } from '@/domain/i18n';
import { parseAmount } from '@/domain/money';
import { formatNumber, parseQuantity } from '@/domain/numbers';
import { searchable } from '@/domain/search';
import { visibleText } from '@/domain/typedText';
import {
  isFigure,
  keysByContent,
  keysByHeading,
  refuseOtherUnits,
  TOTAL,
  type Keys,
} from './pastedColumns';
import { blankRow, type Column, type RowList, type TypedRow } from './rowList';

const SUMMING_UP = /^((grand|sub)[ -]?)?total\b|\btotal:?$|^(कुल|योग|एकूण|மொத்தம்)/i;

/** A "total station" is a machine, but unlike a row of totals it has a quantity and a rate. */
function isSummingUp(cells: string[]) {
  const name = cells.find((cell) => cell && !isFigure(cell)) ?? '';
  const isOnlyThat = /^((grand|sub)[ -]?)?total[:.]?$|^(कुल|योग|एकूण|மொத்தம்)$/i.test(name);
  const after = cells.slice(cells.indexOf(name) + 1);
  return (
    isOnlyThat ||
    (SUMMING_UP.test(name) && (after.filter(isFigure).length < 2 || after.includes('')))
  );
}

/** A row's own total may be rounded. */
const ROUNDING = 1;

function optionFor({ options = [], guesses = {}, initial }: Column, cell: string, name: string) {
  const words = searchable(cell);
  if (!words) {
    return (
      Object.keys(guesses).find((value) => guesses[value]?.test(name.toLowerCase())) ?? initial
    );
  }
  const match =
    options.find(({ value }) => searchable(value) === words) ??
    options.find(({ label }) => searchable(translate(label)).includes(words));
  return match?.value ?? cell;
}

/** Works a rate out from a total, or checks the two against each other. */
function withTotal({ total }: RowList, row: TypedRow, stated: string): TypedRow {
  const amount = parseAmount(stated);
  if (!total || amount === null) return row;
  const count = parseQuantity(row[total.count]?.replace(/[\p{L} .]+$/u, '') ?? '') ?? 1;
  if (!row[total.each]) return { ...row, [total.each]: formatNumber(amount / (count || 1)) };
  const each = parseAmount(row[total.each] ?? '');
  const agrees = (total.mayBeYearly ? [1, 12] : [1]).some(
    (months) => Math.abs((each ?? 0) * count * months - amount) <= ROUNDING * count,
  );
  if (each === null || agrees) return row;
  throw new Error(
    t`${{ count: formatNumber(count) }} × ${{ each: formatNumber(each) }} is not the total of ${stated}. If that has GST in it, leave out the column of rates.`,
  );
}

function toRow(list: RowList, keys: Keys, cells: string[]): TypedRow {
  if (cells.slice(keys.length).some(Boolean))
    throw new Error(t`It has more cells than there are headings.`);
  const cellOf = (key: string | undefined) => cells[keys.indexOf(key)] ?? '';
  const pasted = blankRow(list);
  for (const column of list.columns) {
    const cell = cellOf(column.key);
    if (column.options) pasted[column.key] = optionFor(column, cell, cellOf(list.columns[0]?.key));
    else if (cell) pasted[column.key] = cell;
  }
  if (pasted.basis === 'monthly' && pasted.amount?.endsWith('%')) pasted.basis = 'percentOfSales';
  const row = withTotal(list, pasted, cellOf(TOTAL));

  const [issue] = z.safeParse(list.schema, row).error?.issues ?? [];
  if (!issue) return row;
  const key = String(issue.path[0]);
  const column = translate(list.columns.find((each) => each.key === key)?.label ?? '');
  const cell = row[key];
  throw new Error(
    cell ? t`${column} is “${cell}”. ${{ cause: issue.message }}.` : t`${column} is missing.`,
  );
}

/** Reads rows copied from a spreadsheet. Throws an error that names the first line it cannot use. */
export function readPastedRows(list: RowList, pasted: string): TypedRow[] {
  const text = pasted.replace(/\r\n?/g, '\n');
  const delimiter = ['\t', ';', '|'].find((mark) => text.includes(mark)) ?? ',';
  const lines = Papa.parse<string[]>(text, { delimiter }).data.map((cells, index) => ({
    number: index + 1,
    cells: cells.map((cell) => visibleText(cell).replace(/\s+/g, ' ')),
  }));
  const headings = lines.find(({ cells }) => keysByHeading(list, cells));
  const hasCells = ({ cells }: (typeof lines)[number]) => cells.filter(Boolean).length > 1;
  // Titles stand above the table. Further down, a name alone is a row that lacks its figures.
  const start = headings?.number ?? (lines.find(hasCells)?.number ?? Infinity) - 1;
  const titles = lines.slice(0, start).filter((line) => !hasCells(line));
  for (const { cells } of titles)
    refuseOtherUnits(
      cells.join(''),
      list.columns.map(({ key }) => key),
    );
  const rows = lines
    .slice(start)
    .filter(
      ({ cells }) => cells.some(Boolean) && !keysByHeading(list, cells) && !isSummingUp(cells),
    );
  if (rows.length === 0)
    throw new Error(t`No rows were found. Each needs a name and its figures, in separate columns.`);

  const keys =
    (headings && keysByHeading(list, headings.cells)) ??
    keysByContent(
      list,
      rows.map(({ cells }) => cells),
    );
  return rows.map(({ number, cells }) => {
    try {
      return toRow(list, keys, cells);
    } catch (error) {
      throw new Error(t`Line ${number}: ${{ cause: (error as Error).message }}`, { cause: error });
    }
  });
}
