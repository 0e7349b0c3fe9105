import Papa from 'papaparse';
import { translate } from '@/domain/i18n';
import type { Column } from './column';

/** Without it, Excel reads the file in a legacy code page and garbles ₹ and Indian scripts. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Papa Parse's own pattern misses multi-line text, leading spaces and full-width signs. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function cellsOf<Row>({ header, text, sortValue, align, exported }: Column<Row>) {
  // Right-aligned columns are numeric, so export them as numbers that a spreadsheet can sum.
  return Object.entries(exported ?? { [translate(header)]: (align && sortValue) ?? text });
}

/** A table as CSV for a spreadsheet. Text that would be read as a formula gets an apostrophe. */
export function toCsv<Row>(rows: Row[], columns: Column<Row>[]): string {
  const cells = columns.flatMap(cellsOf);
  const table = {
    fields: cells.map(([header]) => header),
    data: rows.map((row) => cells.map(([, valueOf]) => valueOf(row))),
  };
  return BYTE_ORDER_MARK + Papa.unparse(table, { escapeFormulae: FORMULA });
}
