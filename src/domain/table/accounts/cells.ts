// Tells the figures in pasted accounts from their names and headings.
import { t } from '@lingui/core/macro';
import { parseUnitPrice } from '../../money';
import { normaliseTyped } from '../../typedText';
import type { Line } from '../splitCells';
import { says } from '../vocabulary';

/** An amount as accounts print it: "(2.80)", "(-)500" or "1,200.00 Cr". A dash is nil. */
export function amountIn(cell: string): number | null {
  const text = normaliseTyped(cell)
    .replace(/ ?[dc]r\.?$/i, '')
    .replace(/^(₹|rs\.?) ?/i, '');
  if (/^(-+|nil)$/i.test(text)) return 0;
  const [, bracketed, signed] = /^(?:\(([^-]*)\)|(?:\(-\)|[-−])(.*))$/.exec(text) ?? [];
  const amount = parseUnitPrice(bracketed ?? signed ?? text);
  return amount && (bracketed ?? signed) ? -amount : amount;
}

export const isAmount = (cell: string) => amountIn(cell) !== null;
export const isName = (cell: string) => /\p{L}/u.test(cell) && !isAmount(cell);
export const isBareYear = (cell: string) => /^20\d\d$/.test(cell);
export const isNoteColumn = (cell: string) => /^(note|sch)|%/i.test(cell);
const isColumnTitle = (cell: string) =>
  isNoteColumn(cell) ||
  (['amount', 'name', 'liabilities', 'assets'] as const).some((word) => says(cell, word));

/** Titles and headings have no amounts, though a year may head a column. */
export function hasAmounts({ cells }: Line): boolean {
  const figures = cells.filter(isAmount);
  const isHeading = cells.filter(isName).every(isColumnTitle);
  return figures.length > 0 && !(isHeading && figures.every(isBareYear));
}

export const unclearFigure = ({ number }: Line, cell: string) =>
  new Error(t`In line ${number}, “${cell}” is not a clear figure.`);

/** A spreadsheet's error, a figure that a narrow column has cut short, or a guess. Each would pass for a name. */
const SPOILT_FIGURE = /^#(#+|n\/a|\S+[!?])$|^-?[\d.]+e\+\d+$|^(about|approx\S*|around) .*\d$/i;

export function refuseSpoiltFigures(lines: Line[]) {
  for (const line of lines) {
    const cell = line.cells.find((each) => SPOILT_FIGURE.test(each));
    if (cell) throw unclearFigure(line, cell);
  }
}
