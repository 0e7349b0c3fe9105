import Papa from 'papaparse';
import { translate } from '@/domain/i18n';
import type { Column } from './column';

/** Without it, Excel reads the file in the machine's old code page and garbles ₹ and Indian scripts. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Papa's own pattern misses text of several lines, leading spaces and the full-width signs. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function cellsOf<Row>({ header, text, sortValue, align, exported }: Column<Row>) {
  // What is aligned to the right is a figure, and goes as a number so that it can be added up.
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
