import { LAKH } from '../money';
import { formatNumber, formatRatio, sum } from '../numbers';
import { ratio } from '../projectReport/ratios';

/** `money` follows the report's choice of rupees or lakhs. A `price` is always in rupees. */
export type Format = 'money' | 'price' | 'number' | 'ratio' | 'percent';

type Formula =
  | { add: Figure[]; subtract: Figure[] }
  | { multiply: Figure[] }
  | { divide: Figure; by: Figure }
  /** The rate of return of yearly flows, which stand one below the other. */
  | { flows: Figure[] };

/** A number in the report. One that has a formula is worked out again by the workbook. */
export interface Figure {
  /** Null for a ratio with nothing positive to divide by. */
  value: number | null;
  format: Format;
  formula?: Formula;
}

const figureOf =
  (format: Format) =>
  (value: number | null): Figure => ({ value, format });

export const money = figureOf('money');
export const price = figureOf('price');
export const number = figureOf('number');
export const times = figureOf('ratio');
/** Takes a fraction. */
export const percent = figureOf('percent');

const valueOf = ({ value }: Figure) => value ?? 0;

export const total = (
  add: Figure[],
  subtract: Figure[] = [],
  format: Format = 'money',
): Figure => ({
  value: sum(add, valueOf) - sum(subtract, valueOf),
  format,
  formula: { add, subtract },
});

export const product = (multiply: Figure[], format: Format = 'money'): Figure => ({
  value: multiply.reduce((result, figure) => result * valueOf(figure), 1),
  format,
  formula: { multiply },
});

export function quotient(divide: Figure, by: Figure, format: Format = 'ratio'): Figure {
  const value = divide.value === null ? null : ratio(divide.value, valueOf(by));
  return value === null ? { value, format } : { value, format, formula: { divide, by } };
}

export const NOT_APPLICABLE = 'n/a';

const places = (least: number, most = least) =>
  new Intl.NumberFormat('en-IN', { minimumFractionDigits: least, maximumFractionDigits: most });

const [whole, twoPlaces, unitPrice] = [places(0), places(2), places(2, 4)];

/** As accountants do: a negative amount in brackets, and a dash for nothing. */
export function formatFigure({ value, format }: Figure, inLakhs: boolean): string {
  if (value === null) return NOT_APPLICABLE;
  switch (format) {
    case 'money': {
      if (Math.abs(value) < 0.5) return '–';
      const digits = inLakhs
        ? twoPlaces.format(Math.abs(value) / LAKH)
        : whole.format(Math.abs(value));
      return value < 0 ? `(${digits})` : digits;
    }
    case 'price':
      return (Number.isInteger(value) ? whole : value < 10 ? unitPrice : twoPlaces).format(value);
    case 'number':
      return formatNumber(value >= 1000 ? Math.round(value) : value);
    case 'ratio':
      return formatRatio(value);
    case 'percent':
      return `${formatNumber(Math.round(value * 1000) / 10 || 0)}%`;
  }
}

export const formatCell = (cell: string | Figure, inLakhs: boolean): string =>
  typeof cell === 'string' ? cell : formatFigure(cell, inLakhs);

export const asPercent = (fraction: number | null): string =>
  formatFigure(percent(fraction), false);

export const asRatio = (value: number | null): string => formatFigure(times(value), false);

/** "1 month", "60 months". */
export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
