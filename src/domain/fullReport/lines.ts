import { present, type Row, type Table } from './blocks';
import { money, quotient, total, type Figure, type Format } from './figure';

/** A row of a statement, with a figure for each year. */
export interface Line extends Row {
  figures: Figure[];
}

export const line = (label: string, figures: Figure[], style?: Row['style']): Line => ({
  cells: [label, ...figures],
  figures,
  style,
});

/** The same figures under another name. The workbook links them to their first place. */
export const relabel = (label: string, { figures }: Line): Line => line(label, figures);

export const figureAt = ({ figures }: Line, index: number): Figure => figures[index] ?? money(0);

/** False for a line that is nil in every year, so that it is left out. */
export const unlessNil = (candidate: Line): Line | false =>
  candidate.figures.some(({ value }) => Math.abs(value ?? 0) >= 0.5) && candidate;

/** Makes the lines and tables of statements that cover `years`, which are called `names`. */
export function statementOver<Year>(years: Year[], names: string[]) {
  const across = (figure: (index: number) => Figure) => years.map((_, index) => figure(index));
  const column = (lines: (Line | false)[], index: number) =>
    present(lines).map((each) => figureAt(each, index));
  return {
    across,
    amounts: (label: string, amount: (year: Year) => number) =>
      line(
        label,
        years.map((year) => money(amount(year))),
      ),
    sum: (label: string, add: (Line | false)[], subtract: (Line | false)[] = []) =>
      line(
        label,
        across((index) => total(column(add, index), column(subtract, index))),
        'total',
      ),
    divide: (label: string, top: Line, bottom: Line, format?: Format) =>
      line(
        label,
        across((index) => quotient(figureAt(top, index), figureAt(bottom, index), format)),
      ),
    table: (rows: (Row | false)[], caption?: string): Table => ({
      type: 'table',
      caption,
      columns: ['Particulars', ...names],
      rows: present(rows),
      byYear: true,
    }),
  };
}

export type Statement<Year> = ReturnType<typeof statementOver<Year>>;

/** A line as a part of a larger total, and so not in bold. */
export const plain = (candidate: Line): Line => ({ ...candidate, style: undefined });
