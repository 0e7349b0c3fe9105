// Which of a plan's past years the projections can start from.
import { LIMITS } from '../limits';
import { forEachLine, hasBalanceSheet, profitOf } from './books';
import { yearNamedIn } from './financialYear';
import type { PartOf, Plan } from './plan';

export type PastYear = PartOf<'pastYears'>[number];

/** The years that have a balance sheet, oldest first. A line that was left out is nil. */
export const booksIn = (pastYears: PastYear[]) =>
  pastYears
    .map((year, index) => ({ year, index }))
    .filter(({ year }) => hasBalanceSheet(year))
    .map(({ year, index }) => ({
      ...forEachLine((line) => year[line] ?? 0),
      profit: year.profit ?? profitOf(year),
      basis: year.basis ?? ('selfDeclared' as const),
      start: yearNamedIn(year.year ?? '') ?? NaN,
      index,
    }))
    .sort((a, b) => a.start - b.start);

export type Books = ReturnType<typeof booksIn>[number];

/** -Infinity if no year is named. */
export const latestYearIn = (pastYears: PastYear[]): number =>
  Math.max(...pastYears.flatMap(({ year = '' }) => yearNamedIn(year) ?? []));

/** Loans' balances are those of the latest accounts, so they are unknown once another year is the latest. */
export const outdatesBalances = (before: PastYear[], after: PastYear[]): boolean =>
  Boolean(booksIn(before).at(-1)?.termLoans) &&
  after.length > 0 &&
  latestYearIn(before) !== latestYearIn(after);

export interface PastProblem {
  code: 'unnamed' | 'tooMany' | 'repeated' | 'gap' | 'incomplete' | 'tooOld';
  /** The year to correct, by its place in the plan. */
  index: number;
}

/** Why the years cannot be the first columns of the accounts, if they cannot. */
export function pastProblem(pastYears: PastYear[], firstYear: number): PastProblem | undefined {
  const books = booksIn(pastYears);
  const last = books.at(-1);
  if (!last) return undefined;
  const step = (at: number) => (books[at]?.start ?? 0) - (books[at - 1]?.start ?? NaN);
  const later = pastYears.findIndex(({ year = '' }) => (yearNamedIn(year) ?? 0) > last.start);
  const found: [PastProblem['code'], { index: number } | false | undefined][] = [
    ['unnamed', books.find(({ start }) => Number.isNaN(start))],
    ['tooMany', books.length > LIMITS.pastYears && books[0]],
    ['repeated', books.find((_, at) => step(at) === 0)],
    ['gap', books.find((_, at) => step(at) > 1)],
    ['incomplete', later >= 0 && { index: later }],
    ['tooOld', firstYear - last.start - 1 > LIMITS.estimates && last],
  ];
  return found.flatMap(([code, year]) => (year ? { code, index: year.index } : []))[0];
}

const GROWTH = { usual: 10, most: 15 };

/** The last year's growth, held to what a bank takes on trust. */
export function usualGrowth(books: Books[]): number {
  const [before, last] = books.slice(-2);
  if (!before?.sales || !last) return GROWTH.usual;
  return Math.min(Math.max(100 * (last.sales / before.sales - 1), 0), GROWTH.most);
}

/** The present cash credit limit. By default it is the last balance. */
export const limitIn = ({ pastYears = [], outlook }: Pick<Plan, 'pastYears' | 'outlook'>): number =>
  outlook?.limitNow ?? booksIn(pastYears).at(-1)?.cashCredit ?? 0;

/** The past that the projections start from. Undefined when they cover the project alone. */
export function pastOf(pastYears: PastYear[], outlook: PartOf<'outlook'>, firstYear: number) {
  const books = booksIn(pastYears);
  const last = books.at(-1);
  if (!last || pastProblem(pastYears, firstYear)) return undefined;
  return {
    books,
    last,
    estimateCount: Math.max(firstYear - last.start - 1, 0),
    outlook: {
      ...outlook,
      growth: outlook.growth?.length ? outlook.growth : [usualGrowth(books)],
      limitNow: limitIn({ pastYears, outlook }),
    },
  };
}

export type Past = NonNullable<ReturnType<typeof pastOf>>;
