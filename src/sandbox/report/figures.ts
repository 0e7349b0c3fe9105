import { LAKH } from '@/domain/money';
import { formatNumber, formatRatio } from '@/domain/numbers';

const NOT_APPLICABLE = 'not applicable';

/** How one report writes the amounts in its tables. */
export interface Money {
  /** Names the unit at the head of a table. */
  unit: string;
  format: (rupees: number) => string;
}

/** As accountants do: a negative amount in brackets, and a dash for nothing. */
export function moneyIn(lakhs: boolean): Money {
  const digits = lakhs ? 2 : 0;
  const { format } = new Intl.NumberFormat('en-IN', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return {
    unit: lakhs ? '₹ in lakh' : 'Amounts in ₹',
    format(rupees) {
      if (Math.abs(rupees) < 0.5) return '–';
      const figure = format(Math.abs(rupees) / (lakhs ? LAKH : 1));
      return rupees < 0 ? `(${figure})` : figure;
    },
  };
}

export const times = (value: number | null): string =>
  value === null ? NOT_APPLICABLE : formatRatio(value);

export const percent = (fraction: number | null): string =>
  fraction === null ? NOT_APPLICABLE : `${formatNumber(Math.round(fraction * 1000) / 10 || 0)}%`;

/** "1 month", "60 months". The report is always in English. */
export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
