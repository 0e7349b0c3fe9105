import { normaliseTyped } from './typedText';

/** Digits with no grouping, Indian grouping (5,00,000) or western grouping (500,000). */
export const WHOLE_NUMBER = String.raw`\d+|[1-9]\d?(?:[, ]\d{2})*[, ]\d{3}|[1-9]\d{0,2}(?:[, ]\d{3})+`;

export const withoutGrouping = (digits: string): number => Number(digits.replace(/[, ]/g, ''));

/** Reads a whole number of things, such as staff or months. */
export function parseCount(typed: string): number | null {
  const text = normaliseTyped(typed);
  if (!new RegExp(`^(?:${WHOLE_NUMBER})$`).test(text)) return null;
  const count = withoutGrouping(text);
  return Number.isSafeInteger(count) ? count : null;
}

const indian = new Intl.NumberFormat('en-IN', { maximumFractionDigits: 2 });

export const formatNumber = (value: number): string => indian.format(value);

/** "1 request", "1,200 requests". */
export const countOf = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatNumber(count)} ${count === 1 ? singular : plural}`;
