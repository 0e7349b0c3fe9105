// Finds the statements in pasted accounts, and the year of each column.
import { t } from '@lingui/core/macro';
import { endsMidYear, yearNamedIn } from '../../projectReport/financialYear';
import type { Line } from '../splitCells';
import { says } from '../vocabulary';
import { hasAmounts, isBareYear, isName, isNoteColumn } from './cells';

/** `notes` are schedules and capital accounts, which repeat what the other two total. */
export type Statement = 'profit' | 'balance' | 'notes';

function statementNamedIn({ cells }: Line): Statement | undefined {
  const names = cells.filter(isName);
  const title = names.join(' ');
  if (says(title, 'trialBalance'))
    throw new Error(
      t`This is a trial balance. Paste the profit and loss account and the balance sheet.`,
    );
  if (says(title, 'balanceSheet')) return 'balance';
  const [first = ''] = names;
  if (says(first, 'profitStatement')) return 'profit';
  if (names.length === 1 && says(first, 'notes')) return 'notes';
  const sides = ['liabilities', 'assets'] as const;
  return sides.every((side) => names.some((name) => says(name, side))) ? 'balance' : undefined;
}

export interface Block {
  statement?: Statement;
  /** The year in its title, or in the last title above it that has one. */
  year?: number;
  /** What the columns from each heading onwards hold: a year, or nothing to read. */
  columns: Map<number, number | 'unread'>;
  lines: Line[];
}

/** A cell that is over no one column: the first, the only one, or one that names a statement. */
function titleIn({ cells }: Line): string {
  const [first = '', second] = cells.filter(Boolean);
  const isTitle = !second || says(first, 'balanceSheet') || says(first, 'profitStatement');
  return isTitle ? first : (cells[0] ?? '');
}

/** The years that a line puts over columns. */
function columnsIn(line: Line, titleYear: number | undefined): Block['columns'] {
  const title = titleIn(line);
  const yearOf = (cell: string) => {
    if (says(cell, 'forecast') || isNoteColumn(cell)) return 'unread';
    if (isBareYear(cell)) return Number(cell) - 1;
    const relative = says(cell, 'lastYear') ? -1 : says(cell, 'thisYear') ? 0 : undefined;
    return (
      yearNamedIn(cell) ?? (relative === undefined || !titleYear ? undefined : titleYear + relative)
    );
  };
  return new Map(
    line.cells.flatMap((cell, at) => {
      const year = cell && cell !== title ? yearOf(cell) : undefined;
      return year ? [[at, year] as const] : [];
    }),
  );
}

const PERIOD = /\bas (at|on)\b|\bend(ed|ing)\b|\d to \d/i;

/** Such figures would pass for the whole year beside or above them. The day of signing is no period. */
function namesPartYear({ cells }: Line, statement?: Statement): boolean {
  const isHeading =
    statement !== undefined || cells.some((cell) => says(cell, 'name') || yearNamedIn(cell));
  return cells.some((cell) => (isHeading || PERIOD.test(cell)) && endsMidYear(cell));
}

export function blocksIn(lines: Line[]): Block[] {
  let block: Block = { columns: new Map(), lines: [] };
  const blocks = [block];
  for (const line of lines) {
    const above = block.lines.filter(hasAmounts).at(-1);
    if (hasAmounts(line)) {
      block.lines.push(line);
      continue;
    }
    const statement = statementNamedIn(line);
    const titleYear = yearNamedIn(titleIn(line));
    if (statement && says(titleIn(line), 'forecast'))
      throw new Error(
        t`Line ${{ number: line.number }} starts a projection. Paste only the accounts of years that have ended.`,
      );
    if ((statement ?? block.statement) !== 'notes' && namesPartYear(line, statement))
      throw new Error(
        t`Line ${{ number: line.number }} names accounts that do not end on 31 March. Paste only the accounts of years that have ended.`,
      );
    const columns = columnsIn(line, titleYear ?? block.year);
    const namesYears = [...columns.values()].some((year) => year !== 'unread');
    // In a balance sheet, "Capital account" or "Profit and loss" is a heading until the sheet has been totalled.
    const isTotalled = above?.cells.filter(isName).every((name) => says(name, 'sum')) ?? false;
    const isHeading =
      block.statement === 'balance' && statement !== 'balance' && !isTotalled && !titleYear;
    const isTitle =
      (statement !== undefined && !isHeading) || titleYear !== undefined || namesYears;
    if (isTitle && above) {
      // One row of years may serve several statements below it.
      const keepsColumns = titleYear === undefined && !namesYears;
      block = { ...block, columns: new Map(keepsColumns ? block.columns : []), lines: [] };
      blocks.push(block);
    }
    if (isTitle && !isHeading) block.statement = statement ?? block.statement;
    block.year = titleYear ?? block.year;
    for (const [at, year] of columns) {
      if (block.columns.get(at) !== 'unread' || year === 'unread') block.columns.set(at, year);
    }
    block.lines.push(line);
  }
  return blocks;
}
